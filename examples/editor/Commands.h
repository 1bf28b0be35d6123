#pragma once

class Document;
class QMainWindow;

namespace Ui {
class MainWindow;
}

/// Fills the form's menus and toolbars, mostly with the library's ready actions.
void addCommands(QMainWindow& window, const Ui::MainWindow& ui, Document& document);
