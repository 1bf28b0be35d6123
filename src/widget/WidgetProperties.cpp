// ManipulatorWidget: its properties, each of which lives in the part that uses it.
#include <grip3d/ManipulatorWidget.h>

#include "base/Misuse.h"
#include "widget/WidgetParts.h"

namespace grip3d {
namespace {

template <typename Value>
void store(WidgetParts& parts, Value& place, Value value, const char* function) {
    if constexpr (std::is_enum_v<Value>) {
        if (!requireKnown(value, function))
            return;
    }
    if (std::exchange(place, value) == value)
        return;
    parts.syncTheme();
    parts.announceProperties();
}

template <typename Value>
void storeSetting(WidgetParts& parts, Value ManipulatorSettings::*member, Value value, const char* function) {
    ManipulatorSettings settings = parts.manipulator.settings();
    settings.*member = value;
    if (requireUsable(settings, function))
        parts.manipulator.setSettings(settings);
}

}  // namespace

Tool ManipulatorWidget::tool() const {
    return m_parts->context.settings.tool;
}

void ManipulatorWidget::setTool(Tool tool) {
    store(*m_parts, m_parts->context.settings.tool, tool, "ManipulatorWidget::setTool");
}

LengthUnit ManipulatorWidget::lengthUnit() const {
    return m_parts->context.settings.lengthUnit;
}

void ManipulatorWidget::setLengthUnit(LengthUnit unit) {
    store(*m_parts, m_parts->context.settings.lengthUnit, unit, "ManipulatorWidget::setLengthUnit");
}

DirectPlane ManipulatorWidget::directPlane() const {
    return m_parts->context.settings.directPlane;
}

void ManipulatorWidget::setDirectPlane(DirectPlane plane) {
    store(*m_parts, m_parts->context.settings.directPlane, plane, "ManipulatorWidget::setDirectPlane");
}

TrackpadScroll ManipulatorWidget::trackpadScroll() const {
    return m_parts->context.settings.trackpadScroll;
}

void ManipulatorWidget::setTrackpadScroll(TrackpadScroll scroll) {
    store(*m_parts, m_parts->context.settings.trackpadScroll, scroll, "ManipulatorWidget::setTrackpadScroll");
}

Channels ManipulatorWidget::directChannels() const {
    return m_parts->context.settings.directChannels;
}

void ManipulatorWidget::setDirectChannels(Channels channels) {
    const char* function = "ManipulatorWidget::setDirectChannels";
    if (requireKnown(channels, MoveChannel | RotateChannel | ScaleChannel, function))
        store(*m_parts, m_parts->context.settings.directChannels, channels, function);
}

bool ManipulatorWidget::viewCubeVisible() const {
    return m_parts->context.settings.viewCubeVisible;
}

void ManipulatorWidget::setViewCubeVisible(bool visible) {
    store(*m_parts, m_parts->context.settings.viewCubeVisible, visible, "ManipulatorWidget::setViewCubeVisible");
}

double ManipulatorWidget::wheelScaleStep() const {
    return m_parts->context.settings.wheelScaleStep;
}

void ManipulatorWidget::setWheelScaleStep(double fraction) {
    const char* function = "ManipulatorWidget::setWheelScaleStep";
    if (require(isPositive(fraction), function, "a step must be positive:", fraction))
        store(*m_parts, m_parts->context.settings.wheelScaleStep, fraction, function);
}

Space ManipulatorWidget::space() const {
    return m_parts->context.engine.settings.space;
}

void ManipulatorWidget::setSpace(Space space) {
    storeSetting(*m_parts, &ManipulatorSettings::space, space, "ManipulatorWidget::setSpace");
}

Pivot ManipulatorWidget::pivot() const {
    return m_parts->context.engine.settings.pivot;
}

void ManipulatorWidget::setPivot(Pivot pivot) {
    storeSetting(*m_parts, &ManipulatorSettings::pivot, pivot, "ManipulatorWidget::setPivot");
}

bool ManipulatorWidget::snapEnabled() const {
    return m_parts->context.engine.settings.snapEnabled;
}

void ManipulatorWidget::setSnapEnabled(bool enabled) {
    storeSetting(*m_parts, &ManipulatorSettings::snapEnabled, enabled, "ManipulatorWidget::setSnapEnabled");
}

SnapTargets ManipulatorWidget::snapTargets() const {
    return m_parts->context.engine.settings.snapTargets;
}

void ManipulatorWidget::setSnapTargets(SnapTargets targets) {
    storeSetting(*m_parts, &ManipulatorSettings::snapTargets, targets, "ManipulatorWidget::setSnapTargets");
}

bool ManipulatorWidget::alignToFaces() const {
    return m_parts->context.engine.settings.alignToFaces;
}

void ManipulatorWidget::setAlignToFaces(bool aligns) {
    storeSetting(*m_parts, &ManipulatorSettings::alignToFaces, aligns, "ManipulatorWidget::setAlignToFaces");
}

double ManipulatorWidget::translationStep() const {
    return m_parts->context.engine.settings.translationStep;
}

void ManipulatorWidget::setTranslationStep(double length) {
    storeSetting(*m_parts, &ManipulatorSettings::translationStep, length, "ManipulatorWidget::setTranslationStep");
}

double ManipulatorWidget::rotationStep() const {
    return m_parts->context.engine.settings.rotationStep;
}

void ManipulatorWidget::setRotationStep(double degrees) {
    storeSetting(*m_parts, &ManipulatorSettings::rotationStep, degrees, "ManipulatorWidget::setRotationStep");
}

double ManipulatorWidget::scaleStep() const {
    return m_parts->context.engine.settings.scaleStep;
}

void ManipulatorWidget::setScaleStep(double factor) {
    storeSetting(*m_parts, &ManipulatorSettings::scaleStep, factor, "ManipulatorWidget::setScaleStep");
}

Projection ManipulatorWidget::projection() const {
    return m_parts->cameraController.camera().projection();
}

void ManipulatorWidget::setProjection(Projection projection) {
    m_parts->cameraController.setProjection(projection);
}

double ManipulatorWidget::fieldOfView() const {
    return m_parts->cameraController.camera().fieldOfView();
}

void ManipulatorWidget::setFieldOfView(double degrees) {
    m_parts->cameraController.setFieldOfView(degrees);
}

UpAxis ManipulatorWidget::upAxis() const {
    return m_parts->cameraController.upAxis();
}

void ManipulatorWidget::setUpAxis(UpAxis axis) {
    m_parts->cameraController.setUpAxis(axis);
}

double ManipulatorWidget::groundHeight() const {
    return m_parts->cameraController.groundHeight();
}

void ManipulatorWidget::setGroundHeight(double height) {
    m_parts->cameraController.setGroundHeight(height);
}

OrbitStyle ManipulatorWidget::orbitStyle() const {
    return m_parts->cameraController.orbitStyle();
}

void ManipulatorWidget::setOrbitStyle(OrbitStyle style) {
    m_parts->cameraController.setOrbitStyle(style);
}

int ManipulatorWidget::animationDuration() const {
    return m_parts->cameraController.animationDuration();
}

void ManipulatorWidget::setAnimationDuration(int milliseconds) {
    m_parts->cameraController.setAnimationDuration(milliseconds);
}

bool ManipulatorWidget::gridVisible() const {
    return m_parts->gridVisible;
}

void ManipulatorWidget::setGridVisible(bool visible) {
    store(*m_parts, m_parts->gridVisible, visible, "ManipulatorWidget::setGridVisible");
}

ColorSet ManipulatorWidget::colorSet() const {
    return m_parts->colorSet;
}

void ManipulatorWidget::setColorSet(ColorSet colorSet) {
    store(*m_parts, m_parts->colorSet, colorSet, "ManipulatorWidget::setColorSet");
}

int ManipulatorWidget::samples() const {
    return m_parts->samples;
}

void ManipulatorWidget::setSamples(int samples) {
    const char* function = "ManipulatorWidget::setSamples";
    if (require(samples >= 0 && samples <= 32, function, "must be 0 to 32:", samples))
        store(*m_parts, m_parts->samples, samples, function);
}

Navigation ManipulatorWidget::navigation() const {
    return m_parts->navigation;
}

void ManipulatorWidget::setNavigation(Navigation navigation) {
    if (!requireKnown(navigation, "ManipulatorWidget::setNavigation") || navigation == m_parts->navigation)
        return;
    Bindings table = Bindings::preset(navigation);
    table.keys = bindings().keys;
    m_parts->navigation = navigation;
    setBindings(table);
    m_parts->announceProperties();
}

bool ManipulatorWidget::isFlying() const {
    return m_parts->router.isFlying();
}

void ManipulatorWidget::setFlying(bool flying) {
    if (flying == isFlying())
        return;
    if (flying)
        setFocus();
    m_parts->dispatch([flying](Router& router) { router.setFlying(flying); });
}

}  // namespace grip3d
