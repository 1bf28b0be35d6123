#include <grip3d/TransformPanel.h>

#include <grip3d/TypedValue.h>

#include "commands/Ancestry.h"
#include "panels/NearestView.h"
#include "panels/TransformValues.h"
#include "panels/ValueField.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLoggingCategory>
#include <QPointer>
#include <QTimer>

namespace grip3d {
namespace {

constexpr std::array panelChannels{MoveChannel, RotateChannel, ScaleChannel};

// Reading more objects than this on every pointer move would slow the drag, so the fields update only at its end.
constexpr qsizetype maxLiveUpdateObjects = 2000;

QLabel* createPlainLabel(QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    // A long name or message must not widen the dock.
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

}  // namespace

class TransformPanel::Parts {
public:
    explicit Parts(TransformPanel& owner)
        : panel(owner), title(createPlainLabel(&owner)), message(createPlainLabel(&owner)) {
        auto* grid = new QGridLayout(&panel);
        grid->setSpacing(4);
        grid->addWidget(title, 0, 0, 1, 3);
        QFont bold;
        bold.setBold(true);
        title->setFont(bold);
        const std::array names{"position", "rotation", "scale"};
        for (int row = 0; row < 3; ++row) {
            grid->addWidget(captions[row] = createPlainLabel(&panel), 1 + 2 * row, 0, 1, 3);
            for (int axis = 0; axis < 3; ++axis) {
                ValueField* field = fields[row][axis] = createField({panelChannels[row], axis});
                field->setObjectName(QByteArray(names[row]) + char('X' + axis));
                grid->addWidget(field, 2 + 2 * row, axis);
            }
        }
        message->setWordWrap(true);
        message->hide();
        grid->addWidget(message, 7, 0, 1, 3);
        grid->setRowStretch(8, 1);
        timer.setSingleShot(true);
        connect(&timer, &QTimer::timeout, &panel, [this] { refresh(); });
    }

    void follow(ManipulatorWidget* next) {
        view = next;
        connections = std::make_unique<QObject>();
        if (const QObject* context = connections.get(); next) {
            const auto later = [this] { refreshLater(); };
            connect(next->manipulator(), &Manipulator::sceneChanged, context, [this] { follow(view); });
            connect(next, &ManipulatorWidget::selectionChanged, context, [this] { startOver(); });
            connect(next, &ManipulatorWidget::lengthUnitChanged, context, later);
            connect(next, &ManipulatorWidget::colorSetChanged, context, later);
            connect(next, &QObject::destroyed, context, [this] { follow(nullptr); });
            connect(next->scene(), &Scene::objectsChanged, context, later);
            connect(next->scene(), &Scene::objectsReparented, context, later);
            connect(next->scene(), &Scene::previewChanged, context, [this] {
                if (shownCount <= maxLiveUpdateObjects)
                    refreshLater();
            });
        }
        startOver();
    }

    void lookForView() {
        if (ManipulatorWidget* found = viewWasSet ? view.data() : nearestView(panel, viewName); found != view)
            follow(found);
    }

    void refresh() {
        const Scene* scene = view ? view->scene() : nullptr;
        const QList<ObjectId> editable = scene ? unlockedSelection(*scene) : QList<ObjectId>();
        const QList<ObjectId> shown = scene && editable.isEmpty() ? scene->selection() : editable;
        shownCount = shown.size();
        const QString subject = shown.isEmpty()     ? tr("Nothing selected")
                                : shown.size() == 1 ? displayNameOf(*scene, shown.first()).simplified()
                                                    : tr("%L1 objects").arg(shown.size());
        title->setText(editable.isEmpty() && !shown.isEmpty() ? tr("%1 (locked)").arg(subject) : subject);
        title->setEnabled(!shown.isEmpty());

        std::array<Bounds, 3> ranges;
        for (const ObjectId object : shown) {
            const Transform transform = scene->transform(object);
            const Limits limits = scene->limits(object);
            for (int row = 0; row < 3; ++row)
                ranges[row].extend(values.read(transform, limits, panelChannels[row]));
        }
        // The unit is shown in the caption, to leave more room for digits in the fields.
        const QString unit = formatOf(MoveChannel).format(0, 0).section(u' ', 1);
        const std::array texts{tr("Position (%1)").arg(unit), tr("Rotation (°)"), tr("Scale")};
        for (int row = 0; row < 3; ++row)
            showRow(row, texts[row], ranges[row], !editable.isEmpty());
    }

    TransformPanel& panel;
    QLabel* title;
    QLabel* message;
    QPointer<ManipulatorWidget> view;
    QString viewName;
    int decimals = 3;
    bool viewWasSet = false;

private:
    ValueField* createField(TransformComponent component) {
        auto* field =
            new ValueField({[this, component](const QString& text) { return enter(component, text); },
                            [this, component](int direction) { step(component, direction); }, [this] { leave(); }},
                           &panel);
        connect(field, &QLineEdit::textEdited, &panel, [this] { showMessage({}); });
        return field;
    }

    Theme theme() const { return view ? view->theme() : Theme::fromPalette(panel.palette()); }

    ValueFormat formatOf(Channel channel) const {
        const Quantity quantity = channel == MoveChannel     ? Quantity::Length
                                  : channel == RotateChannel ? Quantity::Angle
                                                             : Quantity::Factor;
        return {quantity, view ? view->lengthUnit() : Millimeters, panel.locale()};
    }

    void refreshLater() {
        if (panel.isVisible() && !timer.isActive())
            timer.start();
    }

    // Discards any text being typed, because it was meant for the previous selection.
    void startOver() {
        for (const auto& row : fields) {
            for (ValueField* field : row)
                field->dropTyped();
        }
        values = {};
        showMessage({});
        refreshLater();
    }

    void showRow(int row, const QString& caption, const Bounds& range, bool isEditable) {
        const ValueFormat plain = formatOf(ScaleChannel);
        const std::array letters{tr("X"), tr("Y"), tr("Z")};
        captions[row]->setText(caption);
        captions[row]->setEnabled(isEditable);
        for (int axis = 0; axis < 3; ++axis) {
            const QString least = range.isEmpty() ? QString() : plain.format(range.min()[axis], decimals);
            const bool isMixed = !range.isEmpty() && least != plain.format(range.max()[axis], decimals);
            ValueField& field = *fields[row][axis];
            field.setAxis(letters[axis], theme().axes[axis]);
            field.setAccessibleName(caption + u' ' + letters[axis]);
            field.setPlaceholderText(isMixed ? tr("mixed") : QString());
            field.showValue(isMixed ? QString() : least);
            field.setEnabled(isEditable);
        }
    }

    void showMessage(const QString& text) {
        if (!text.isEmpty()) {
            QPalette colors;
            colors.setColor(QPalette::WindowText, Theme::fromPalette(panel.palette()).error);
            message->setPalette(colors);
        }
        message->setText(text);
        message->setVisible(!text.isEmpty());
    }

    void leave() {
        showMessage({});
        if (view)
            focusOn(*view);
    }

    bool enter(TransformComponent component, const QString& text) {
        if (text.trimmed().isEmpty())
            return true;
        QString error;
        if (const std::optional<double> value = formatOf(component.channel).parse(text, &error))
            return place(component, [&](double) { return *value; });
        showMessage(error);
        return false;
    }

    void step(TransformComponent component, int direction) {
        if (!view)
            return;
        const double size = component.channel == MoveChannel     ? view->translationStep()
                            : component.channel == RotateChannel ? view->rotationStep()
                                                                 : view->scaleStep();
        place(component, [&](double value) {
            // Ten steps of 0.1 down from 1 must give exactly zero, not a tiny scale left by rounding.
            const double next = value + direction * size;
            return std::abs(next) < size * 1e-9 ? 0 : next;
        });
    }

    bool place(TransformComponent component, const std::function<double(double)>& valueAfter) {
        const QPointer<Scene> scene = view ? view->scene() : nullptr;
        const QList<ObjectId> objects = scene ? unlockedSelection(*scene) : QList<ObjectId>();
        if (objects.isEmpty())
            return true;
        QList<Transform> goals;
        double value = 0;
        for (const ObjectId object : objects) {
            const Transform now = scene->committedTransform(object);
            const Limits limits = scene->limits(object);
            value = valueAfter(values.read(now, limits, component.channel)[component.axis]);
            goals.append(values.written(now, limits, component, value));
            if (!goals.last().isValid()) {
                showMessage(component.channel == ScaleChannel && std::abs(value) < 1 ? tr("A scale cannot be zero")
                                                                                     : tr("The value is too large"));
                return false;
            }
        }
        values.remember(scene->committedTransform(objects.last()), scene->limits(objects.last()), component, value);
        view->manipulator()->place(objects, goals);
        const auto hasArrived = [&](ObjectId object, const Transform& goal) {
            return !scene || !scene->contains(object) ||
                   values.read(scene->committedTransform(object), scene->limits(object), component.channel)
                       .isApprox(values.read(goal, scene->limits(object), component.channel), 1e-9);
        };
        const bool isWhole = std::equal(objects.begin(), objects.end(), goals.cbegin(), hasArrived);
        showMessage(isWhole ? QString() : tr("That value is beyond what is allowed here"));
        refresh();
        return true;
    }

    std::array<QLabel*, 3> captions{};
    std::array<std::array<ValueField*, 3>, 3> fields{};
    TransformValues values;
    std::unique_ptr<QObject> connections;
    QTimer timer;
    qsizetype shownCount = 0;
};

TransformPanel::TransformPanel(QWidget* parent) : QWidget(parent), m_parts(std::make_unique<Parts>(*this)) {
    m_parts->refresh();
}

TransformPanel::~TransformPanel() {
    // Delete the fields first. One that lost the focus later would apply its text through the destroyed m_parts.
    qDeleteAll(findChildren<QLineEdit*>());
    m_parts.reset();
}

ManipulatorWidget* TransformPanel::view() const {
    return m_parts->view;
}

void TransformPanel::setView(ManipulatorWidget* view) {
    m_parts->viewWasSet = true;
    if (view == m_parts->view)
        return;
    m_parts->follow(view);
    m_parts->refresh();
}

QString TransformPanel::message() const {
    return m_parts->message->text();
}

QString TransformPanel::viewName() const {
    return m_parts->viewName;
}

void TransformPanel::setViewName(const QString& name) {
    if (std::exchange(m_parts->viewName, name) == name)
        return;
    if (isVisible())
        m_parts->lookForView();
    Q_EMIT viewNameChanged(name);
}

int TransformPanel::decimals() const {
    return m_parts->decimals;
}

void TransformPanel::setDecimals(int decimals) {
    if (decimals < 0 || decimals > 12) {
        const QLoggingCategory category("grip3d");
        qCWarning(category, "TransformPanel::setDecimals: not from 0 to 12: %d", decimals);
    } else if (std::exchange(m_parts->decimals, decimals) != decimals) {
        m_parts->refresh();
        Q_EMIT decimalsChanged(decimals);
    }
}

bool TransformPanel::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Show: m_parts->lookForView(); [[fallthrough]];
    case QEvent::LanguageChange:
    case QEvent::LocaleChange: m_parts->refresh(); break;
    default: break;
    }
    return QWidget::event(event);
}

}  // namespace grip3d
