#pragma once

#include <grip3d/Bindings.h>

#include <QAction>
#include <QDialog>

/// Lists what the mouse and the keys do, from the bindings and shortcuts that are in force.
class KeySheet : public QDialog {
    Q_OBJECT

public:
    KeySheet(const grip3d::Bindings& bindings, const QList<QAction*>& actions, QWidget* parent);
};
