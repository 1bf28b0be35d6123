#pragma once

#include <grip3d/ManipulatorWidget.h>

namespace grip3d {

/// The view that shares the closest ancestor with `panel`. An empty name matches any.
inline ManipulatorWidget* nearestView(const QWidget& panel, const QString& name = {}) {
    for (QWidget* ancestor = panel.parentWidget(); ancestor; ancestor = ancestor->parentWidget()) {
        // To findChild(), only a null string matches every name.
        if (auto* view = ancestor->findChild<ManipulatorWidget*>(name.isEmpty() ? QString() : name))
            return view;
    }
    return nullptr;
}

/// Hands the keyboard to `view`, also from a floating dock.
inline void focusOn(ManipulatorWidget& view) {
    view.activateWindow();
    view.setFocus(Qt::ShortcutFocusReason);
}

}  // namespace grip3d
