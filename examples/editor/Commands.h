#pragma once

class Document;
class QMainWindow;

namespace Ui {
class MainWindow;
}

/// Fills the form's menus and toolbars, mostly with the actions from grip3d::Actions.
void addCommands(QMainWindow& window, const Ui::MainWindow& ui, Document& document);
