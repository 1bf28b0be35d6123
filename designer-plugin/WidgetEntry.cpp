#include "WidgetEntry.h"

namespace grip3d::designer {

WidgetEntry::WidgetEntry(WidgetDescription description) : m_description(std::move(description)) {}

QString WidgetEntry::name() const {
    return QStringLiteral("grip3d::%1").arg(m_description.className);
}

QString WidgetEntry::group() const {
    return QStringLiteral("Grip3D");
}

QString WidgetEntry::toolTip() const {
    return m_description.summary;
}

QString WidgetEntry::whatsThis() const {
    return m_description.summary;
}

QString WidgetEntry::includeFile() const {
    return QStringLiteral("<grip3d/%1.h>").arg(m_description.className);
}

QIcon WidgetEntry::icon() const {
    return m_description.icon();
}

QString WidgetEntry::domXml() const {
    // The default object name would contain the namespace's "::", which does not compile.
    const QString objectName = m_description.className.front().toLower() + m_description.className.mid(1);
    return QStringLiteral(R"(
        <ui language="c++" displayname="%1">
            <widget class="%2" name="%3">
                <property name="geometry">
                    <rect><x>0</x><y>0</y><width>%4</width><height>%5</height></rect>
                </property>
            </widget>
        </ui>)")
        .arg(m_description.title.toHtmlEscaped(), name(), objectName)
        .arg(m_description.size.width())
        .arg(m_description.size.height());
}

bool WidgetEntry::isContainer() const {
    return false;
}

bool WidgetEntry::isInitialized() const {
    return m_purpose == Purpose::Designing;
}

// Only Designer calls this, not QUiLoader, which is how the plugin tells them apart.
void WidgetEntry::initialize(QDesignerFormEditorInterface* /*editor*/) {
    m_purpose = Purpose::Designing;
}

QWidget* WidgetEntry::createWidget(QWidget* parent) {
    return m_description.create(parent, m_purpose);
}

}  // namespace grip3d::designer
