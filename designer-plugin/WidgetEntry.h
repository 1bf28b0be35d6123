#pragma once

#include <QtUiPlugin/QDesignerCustomWidgetInterface>

namespace grip3d::designer {

/// Why a widget is created.
enum class Purpose {
    Running,   ///< For a program, by QUiLoader.
    Designing  ///< For a form or a preview in Designer.
};

/// The data that differs between the plugin's widgets.
struct WidgetDescription {
    QString className;  ///< Without the namespace.
    QString title;      ///< The name shown in the widget box.
    QString summary;
    QSize size;  ///< The initial size when dropped on a form.
    QIcon (*icon)();
    QWidget* (*create)(QWidget* parent, Purpose purpose);
};

/// One entry of the widget box.
class WidgetEntry : public QDesignerCustomWidgetInterface {
public:
    explicit WidgetEntry(WidgetDescription description);

    QString name() const override;
    QString group() const override;
    QString toolTip() const override;
    QString whatsThis() const override;
    QString includeFile() const override;
    QIcon icon() const override;
    QString domXml() const override;
    bool isContainer() const override;
    bool isInitialized() const override;
    void initialize(QDesignerFormEditorInterface* editor) override;
    QWidget* createWidget(QWidget* parent) override;

private:
    WidgetDescription m_description;
    Purpose m_purpose = Purpose::Running;
};

}  // namespace grip3d::designer
