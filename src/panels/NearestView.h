#pragma once

#include <grip3d/ManipulatorWidget.h>

namespace grip3d {

/// The view that shares the closest ancestor with `panel`. An empty name matches any.
inline ManipulatorWidget* nearestView(const QWidget& panel, const QString& name = {}) {
    for (QWidget* ancestor = panel.parentWidget(); ancestor; ancestor = ancestor->parentWidget()) {
        // findChild() matches every name only for a null string, not for an empty one.
        if (auto* view = ancestor->findChild<ManipulatorWidget*>(name.isEmpty() ? QString() : name))
            return view;
    }
    return nullptr;
}

/// Gives `view` the keyboard focus, even from a floating dock.
inline void focusOn(ManipulatorWidget& view) {
    view.activateWindow();
    view.setFocus(Qt::ShortcutFocusReason);
}

}  // namespace grip3d
