// ViewController: its properties and other settings.
#include "base/Misuse.h"
#include "interaction/tools/Elements.h"
#include "view/ViewControllerPrivate.h"

namespace grip3d {
namespace {

template <typename Value>
void store(ViewController& controller, Value& place, Value value) {
    if (std::exchange(place, value) == value)
        return;
    ViewControllerPrivate::of(controller).updateTheme();
    ViewControllerPrivate::of(controller).requestUpdate();
    Q_EMIT controller.settingsChanged();
}

}  // namespace

Tool ViewController::tool() const {
    return m_private->settings.tool;
}

void ViewController::setTool(Tool value) {
    if (requireKnown(value, "ViewController::setTool"))
        store(*this, m_private->settings.tool, value);
}

SelectionMode ViewController::selectionMode() const {
    return m_private->settings.selectionMode;
}

void ViewController::setSelectionMode(SelectionMode value) {
    if (!requireKnown(value, "ViewController::setSelectionMode") || value == selectionMode())
        return;
    store(*this, m_private->settings.selectionMode, value);
    QList<Element> kept = scene()->selectedElements();
    if (kept.removeIf(
            [kind = selectedKind(m_private->context.edit)](const Element& each) { return each.kind != kind; }) > 0)
        scene()->setSelectedElements(kept);
}

LengthUnit ViewController::lengthUnit() const {
    return m_private->settings.lengthUnit;
}

void ViewController::setLengthUnit(LengthUnit value) {
    if (requireKnown(value, "ViewController::setLengthUnit"))
        store(*this, m_private->settings.lengthUnit, value);
}

DirectPlane ViewController::directPlane() const {
    return m_private->settings.directPlane;
}

void ViewController::setDirectPlane(DirectPlane value) {
    if (requireKnown(value, "ViewController::setDirectPlane"))
        store(*this, m_private->settings.directPlane, value);
}

Channels ViewController::directChannels() const {
    return m_private->settings.directChannels;
}

void ViewController::setDirectChannels(Channels value) {
    if (requireKnown(value, MoveChannel | RotateChannel | ScaleChannel, "ViewController::setDirectChannels"))
        store(*this, m_private->settings.directChannels, value);
}

double ViewController::wheelScaleStep() const {
    return m_private->settings.wheelScaleStep;
}

void ViewController::setWheelScaleStep(double value) {
    if (require(isPositive(value), "ViewController::setWheelScaleStep", "a step must be positive:", value))
        store(*this, m_private->settings.wheelScaleStep, value);
}

int ViewController::correctionTime() const {
    return m_private->settings.correctionTime;
}

void ViewController::setCorrectionTime(int milliseconds) {
    if (require(milliseconds >= 0, "ViewController::setCorrectionTime", "a time cannot be negative:", milliseconds))
        store(*this, m_private->settings.correctionTime, milliseconds);
}

Navigation ViewController::navigation() const {
    return m_private->navigation;
}

void ViewController::setNavigation(Navigation value) {
    if (!requireKnown(value, "ViewController::setNavigation") || std::exchange(m_private->navigation, value) == value)
        return;
    Bindings table = Bindings::preset(value);
    table.keys = bindings().keys;
    setBindings(table);
    Q_EMIT settingsChanged();
}

TrackpadScroll ViewController::trackpadScroll() const {
    return m_private->settings.trackpadScroll;
}

void ViewController::setTrackpadScroll(TrackpadScroll value) {
    if (requireKnown(value, "ViewController::setTrackpadScroll"))
        store(*this, m_private->settings.trackpadScroll, value);
}

TouchControls ViewController::touchControls() const {
    return m_private->settings.touchControls;
}

void ViewController::setTouchControls(TouchControls value) {
    if (!requireKnown(value, "ViewController::setTouchControls"))
        return;
    store(*this, m_private->settings.touchControls, value);
}

bool ViewController::undoTapsEnabled() const {
    return m_private->settings.undoTapsEnabled;
}

void ViewController::setUndoTapsEnabled(bool enabled) {
    store(*this, m_private->settings.undoTapsEnabled, enabled);
}

bool ViewController::viewCubeVisible() const {
    return m_private->settings.viewCubeVisible;
}

void ViewController::setViewCubeVisible(bool value) {
    store(*this, m_private->settings.viewCubeVisible, value);
}

ColorSet ViewController::colorSet() const {
    return m_private->colorSet;
}

void ViewController::setColorSet(ColorSet value) {
    if (requireKnown(value, "ViewController::setColorSet"))
        store(*this, m_private->colorSet, value);
}

bool ViewController::isNavigationEnabled() const {
    return m_private->settings.navigationEnabled;
}

void ViewController::setNavigationEnabled(bool enabled) {
    if (enabled == isNavigationEnabled())
        return;
    m_private->run([this] { m_private->router.cancelAll(); });
    store(*this, m_private->settings.navigationEnabled, enabled);
}

bool ViewController::isFlying() const {
    return m_private->router.isFlying();
}

void ViewController::setFlying(bool flying) {
    if (flying != isFlying() && isNavigationEnabled())
        m_private->run([&] { m_private->router.setFlying(flying); });
}

bool ViewController::isMeasuring() const {
    return m_private->router.isMeasuring();
}

void ViewController::setMeasuring(bool measuring) {
    if (measuring != isMeasuring())
        m_private->run([&] { m_private->router.setMeasuring(measuring); });
}

Bindings ViewController::bindings() const {
    return m_private->settings.bindings;
}

void ViewController::setBindings(const Bindings& bindings) {
    if (std::exchange(m_private->settings.bindings, bindings) != bindings)
        Q_EMIT bindingsChanged();
}

void ViewController::setHostTool(HostTool* tool) {
    if (std::exchange(m_private->settings.hostTool, HostToolPointer(tool)).get() != tool)
        m_private->requestUpdate();
}

void ViewController::setOverlayHook(OverlayHook hook) {
    if (std::exchange(m_private->overlayHook, std::move(hook)) || m_private->overlayHook)
        m_private->requestUpdate();
}

QList<Plane> ViewController::sectionPlanes() const {
    const auto& planes = m_private->context.edit.sections().planes;
    return {planes.begin(), planes.end()};
}

void ViewController::setSectionPlanes(const QList<Plane>& planes) {
    const char* function = "ViewController::setSectionPlanes";
    if (!require(planes.size() <= Sections::maxPlanes, function, "there can be at most six planes, not", planes.size()))
        return;
    Sections sections;
    for (const auto& [point, normal] : planes) {
        if (!require(isInRange(point) && isPositive(normal.norm()), function, "unusable point or normal:", point,
                     normal))
            return;
        sections.planes.append({point, unitVector(normal)});
    }
    if (std::exchange(m_private->context.edit.engine.sight.sections, sections) != sections)
        m_private->sectionsChanged();
}

Theme ViewController::theme() const {
    return m_private->settings.theme;
}

void ViewController::setTheme(const std::optional<Theme>& theme) {
    m_private->theme = theme;
    m_private->updateTheme();
}

void ViewController::setPalette(const QPalette& palette) {
    m_private->palette = palette;
    m_private->updateTheme();
}

void ViewController::setLocale(const QLocale& locale) {
    if (std::exchange(m_private->settings.locale, locale) != locale)
        m_private->requestUpdate();
}

}  // namespace grip3d
