#pragma once

#include <grip3d/Bindings.h>

#include <QAction>
#include <QDialog>

/// A dialog that lists what the mouse and the keys do, generated from the current bindings and shortcuts.
class KeySheet : public QDialog {
    Q_OBJECT

public:
    KeySheet(const grip3d::Bindings& bindings, const QList<QAction*>& actions, QWidget* parent);
};
