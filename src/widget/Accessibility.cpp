#include "widget/Accessibility.h"

#include <grip3d/ManipulatorWidget.h>

#include <QAccessibleWidget>

namespace grip3d {
namespace {

QString spokenValue(const ManipulatorWidget& widget) {
    const QList<ObjectId> selection = widget.scene()->selection();
    const QString name = selection.size() == 1 ? widget.scene()->name(selection.first()) : QString();
    QStringList parts{selection.isEmpty() ? ManipulatorWidget::tr("Nothing selected")
                      : name.isEmpty()    ? ManipulatorWidget::tr("%n selected", nullptr, int(selection.size()))
                                          : ManipulatorWidget::tr("%1 selected").arg(name),
                      widget.status()};
    parts.removeAll(QString());
    return parts.join(u". ");
}

class AccessibleView : public QAccessibleWidget {
public:
    explicit AccessibleView(ManipulatorWidget* view) : QAccessibleWidget(view, QAccessible::Canvas) {}

    QString text(QAccessible::Text kind) const override {
        if (const auto* view = qobject_cast<const ManipulatorWidget*>(widget()); view && kind == QAccessible::Value)
            return spokenValue(*view);
        const QString given = QAccessibleWidget::text(kind);
        return kind == QAccessible::Name && given.isEmpty() ? ManipulatorWidget::tr("3D view") : given;
    }
};

QAccessibleInterface* accessibleFor(const QString& className, QObject* object) {
    auto* view = className == QLatin1String(ManipulatorWidget::staticMetaObject.className())
                     ? qobject_cast<ManipulatorWidget*>(object)
                     : nullptr;
    return view ? new AccessibleView(view) : nullptr;
}

}  // namespace

void installAccessibility() {
    QAccessible::installFactory(accessibleFor);
}

void announceValue(ManipulatorWidget& widget) {
    if (!QAccessible::isActive())
        return;
    QAccessibleValueChangeEvent event(&widget, spokenValue(widget));
    QAccessible::updateAccessibility(&event);
}

}  // namespace grip3d
