#include <grip3d/Outliner.h>

#include <grip3d/Icons.h>

#include "panels/NearestView.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace grip3d {
namespace {

constexpr int outlinerIconSize = 18;
constexpr int outlinerCellSize = 24;

// Windows' styles keep a selected row pale, and the icons for a highlight would vanish on it. No style says so.
bool isOnHighlight(const QStyleOptionViewItem& option) {
    if (!option.state.testFlag(QStyle::State_Selected))
        return false;
    QStyleOptionViewItem probe = option;
    probe.rect = QRect(0, 0, outlinerCellSize, outlinerCellSize);
    QImage row(probe.rect.size(), QImage::Format_RGB32);
    row.fill(option.palette.color(QPalette::Base));
    QPainter painter(&row);
    option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &probe, &painter, option.widget);
    const QColor ofIcons = QGuiApplication::palette().color(QPalette::Active, QPalette::HighlightedText);
    return std::abs(qGray(row.pixel(probe.rect.center())) - qGray(ofIcons.rgb())) > 64;
}

// Greys out the names of objects that are hidden, either directly or through an ancestor.
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->state.testFlag(QStyle::State_Selected) && !isOnHighlight(*option))
            option->icon = option->icon.pixmap(option->decorationSize, option->widget->devicePixelRatio());
        for (QModelIndex row = index; row.isValid(); row = row.parent()) {
            if (row.siblingAtColumn(SceneModel::VisibleColumn).data(Qt::CheckStateRole).toInt() == Qt::Unchecked)
                option->palette.setColor(QPalette::Text, option->palette.color(QPalette::Disabled, QPalette::Text));
        }
    }
};

// Shows a check state as one of two icons. A click anywhere in the cell toggles it.
class SwitchDelegate : public QStyledItemDelegate {
public:
    SwitchDelegate(Icon checked, Icon unchecked, Qt::CheckState usual, QObject* parent)
        : QStyledItemDelegate(parent), m_checked(icon(checked)), m_unchecked(icon(unchecked)), m_usual(usual) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        // The usual state is dimmed, so that the exceptions stand out in a long list.
        painter->setOpacity(stateOf(index) == m_usual && !isSelected ? 0.4 : 1);
        (stateOf(index) == Qt::Checked ? m_checked : m_unchecked)
            .paint(painter, QStyle::alignedRect(option.direction, Qt::AlignCenter, option.decorationSize, option.rect),
                   Qt::AlignCenter, isOnHighlight(option) ? QIcon::Selected : QIcon::Normal);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {outlinerCellSize, outlinerCellSize};
    }

    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        if (!mouse)
            return QStyledItemDelegate::editorEvent(event, model, option, index);
        if (mouse->button() != Qt::LeftButton)
            return false;
        if (event->type() != QEvent::MouseButtonRelease)
            model->setData(index, stateOf(index) == Qt::Checked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
        return true;
    }

private:
    static Qt::CheckState stateOf(const QModelIndex& index) {
        return Qt::CheckState(index.data(Qt::CheckStateRole).toInt());
    }

    QIcon m_checked, m_unchecked;
    Qt::CheckState m_usual;
};

// Returns true if the key should be forwarded to the view. The tree keeps its navigation keys, such as arrows and Home.
bool isKeyForView(const ManipulatorWidget& view, const QKeyEvent& event) {
    using enum Command;
    static const QList<Command> forwarded{Move,          Rotate,           Scale,     PickBase,     ResetPosition,
                                          ResetRotation, ResetScale,       SelectAll, FitSelection, ViewFront,
                                          ViewBack,      ViewLeft,         ViewRight, ViewTop,      ViewBottom,
                                          ViewIsometric, ToggleProjection, Fly};
    const QKeyCombination pressed(event.modifiers() & ~Qt::KeypadModifier, Qt::Key(event.key()));
    const QList<KeyBinding> keys = view.bindings().keys;
    return std::any_of(keys.begin(), keys.end(),
                       [&](const KeyBinding& row) { return row.key == pressed && forwarded.contains(row.command); });
}

}  // namespace

Outliner::Outliner(QWidget* parent) : QTreeView(parent), m_model(new SceneModel(this)) {
    QTreeView::setModel(m_model);
    m_model->linkSelection(*selectionModel());
    // Hiding an object also greys out its descendants.
    connect(m_model, &SceneModel::dataChanged, viewport(), qOverload<>(&QWidget::update));
    setItemDelegateForColumn(SceneModel::NameColumn, new NameDelegate(this));
    setItemDelegateForColumn(SceneModel::VisibleColumn,
                             new SwitchDelegate(Icon::Visible, Icon::Hidden, Qt::Checked, this));
    setItemDelegateForColumn(SceneModel::LockedColumn,
                             new SwitchDelegate(Icon::Locked, Icon::Unlocked, Qt::Unchecked, this));
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setEditTriggers(EditTriggers(DoubleClicked) | EditKeyPressed);
    setExpandsOnDoubleClick(false);
    setAutoExpandDelay(600);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize({outlinerIconSize, outlinerIconSize});
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(outlinerCellSize);
    header()->setDefaultSectionSize(outlinerCellSize);
    header()->setSectionResizeMode(SceneModel::NameColumn, QHeaderView::Stretch);
}

ManipulatorWidget* Outliner::view() const {
    return m_view;
}

SceneModel* Outliner::sceneModel() const {
    return m_model;
}

void Outliner::setView(ManipulatorWidget* view) {
    m_viewWasSet = true;
    m_view = view;
    m_model->setView(view);
}

void Outliner::showEvent(QShowEvent* event) {
    if (ManipulatorWidget* found = m_viewWasSet ? nullptr : nearestView(*this))
        setView(found);
    QTreeView::showEvent(event);
}

void Outliner::keyPressEvent(QKeyEvent* event) {
    if (m_view && isKeyForView(*m_view, *event)) {
        focusOn(*m_view);
        QApplication::sendEvent(m_view, event);
    } else {
        QTreeView::keyPressEvent(event);
    }
}

}  // namespace grip3d
