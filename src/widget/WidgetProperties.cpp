// ManipulatorWidget: its properties, each of which is stored once, in the part that uses it.
#include <grip3d/ManipulatorWidget.h>

#include "base/Misuse.h"
#include "manipulation/EditEngine.h"
#include "widget/ManipulatorWidgetPrivate.h"

namespace grip3d {
namespace {

template <typename Value>
void storeForCanvas(ManipulatorWidget& widget, ManipulatorWidgetPrivate& parts, Value& place, Value value) {
    if (std::exchange(place, value) == value)
        return;
    widget.update();
    parts.notifyProperties();
}

template <typename Value>
void storeSetting(Manipulator& manipulator, Value ManipulatorSettings::* member, Value value, const char* function) {
    ManipulatorSettings settings = manipulator.settings();
    settings.*member = value;
    if (requireUsable(settings, function))
        manipulator.setSettings(settings);
}

}  // namespace

Tool ManipulatorWidget::tool() const {
    return m_private->controller.tool();
}

void ManipulatorWidget::setTool(Tool tool) {
    m_private->controller.setTool(tool);
}

SelectionMode ManipulatorWidget::selectionMode() const {
    return m_private->controller.selectionMode();
}

void ManipulatorWidget::setSelectionMode(SelectionMode mode) {
    m_private->controller.setSelectionMode(mode);
}

LengthUnit ManipulatorWidget::lengthUnit() const {
    return m_private->controller.lengthUnit();
}

void ManipulatorWidget::setLengthUnit(LengthUnit unit) {
    m_private->controller.setLengthUnit(unit);
}

DirectPlane ManipulatorWidget::directPlane() const {
    return m_private->controller.directPlane();
}

void ManipulatorWidget::setDirectPlane(DirectPlane plane) {
    m_private->controller.setDirectPlane(plane);
}

TouchControls ManipulatorWidget::touchControls() const {
    return m_private->controller.touchControls();
}

void ManipulatorWidget::setTouchControls(TouchControls controls) {
    m_private->controller.setTouchControls(controls);
}

bool ManipulatorWidget::undoTapsEnabled() const {
    return m_private->controller.undoTapsEnabled();
}

void ManipulatorWidget::setUndoTapsEnabled(bool enabled) {
    m_private->controller.setUndoTapsEnabled(enabled);
}

TrackpadScroll ManipulatorWidget::trackpadScroll() const {
    return m_private->controller.trackpadScroll();
}

void ManipulatorWidget::setTrackpadScroll(TrackpadScroll scroll) {
    m_private->controller.setTrackpadScroll(scroll);
}

Channels ManipulatorWidget::directChannels() const {
    return m_private->controller.directChannels();
}

void ManipulatorWidget::setDirectChannels(Channels channels) {
    m_private->controller.setDirectChannels(channels);
}

bool ManipulatorWidget::viewCubeVisible() const {
    return m_private->controller.viewCubeVisible();
}

void ManipulatorWidget::setViewCubeVisible(bool visible) {
    m_private->controller.setViewCubeVisible(visible);
}

double ManipulatorWidget::wheelScaleStep() const {
    return m_private->controller.wheelScaleStep();
}

void ManipulatorWidget::setWheelScaleStep(double fraction) {
    m_private->controller.setWheelScaleStep(fraction);
}

Space ManipulatorWidget::space() const {
    return manipulator()->settings().space;
}

void ManipulatorWidget::setSpace(Space space) {
    storeSetting(*manipulator(), &ManipulatorSettings::space, space, "ManipulatorWidget::setSpace");
}

Pivot ManipulatorWidget::pivot() const {
    return manipulator()->settings().pivot;
}

void ManipulatorWidget::setPivot(Pivot pivot) {
    storeSetting(*manipulator(), &ManipulatorSettings::pivot, pivot, "ManipulatorWidget::setPivot");
}

bool ManipulatorWidget::snapEnabled() const {
    return manipulator()->settings().snapEnabled;
}

void ManipulatorWidget::setSnapEnabled(bool enabled) {
    storeSetting(*manipulator(), &ManipulatorSettings::snapEnabled, enabled, "ManipulatorWidget::setSnapEnabled");
}

SnapTargets ManipulatorWidget::snapTargets() const {
    return manipulator()->settings().snapTargets;
}

void ManipulatorWidget::setSnapTargets(SnapTargets targets) {
    storeSetting(*manipulator(), &ManipulatorSettings::snapTargets, targets, "ManipulatorWidget::setSnapTargets");
}

bool ManipulatorWidget::alignToFaces() const {
    return manipulator()->settings().alignToFaces;
}

void ManipulatorWidget::setAlignToFaces(bool aligns) {
    storeSetting(*manipulator(), &ManipulatorSettings::alignToFaces, aligns, "ManipulatorWidget::setAlignToFaces");
}

bool ManipulatorWidget::collisionsEnabled() const {
    return manipulator()->settings().collisionsEnabled;
}

void ManipulatorWidget::setCollisionsEnabled(bool enabled) {
    storeSetting(*manipulator(), &ManipulatorSettings::collisionsEnabled, enabled,
                 "ManipulatorWidget::setCollisionsEnabled");
}

bool ManipulatorWidget::gapVisible() const {
    return manipulator()->settings().gapVisible;
}

void ManipulatorWidget::setGapVisible(bool visible) {
    storeSetting(*manipulator(), &ManipulatorSettings::gapVisible, visible, "ManipulatorWidget::setGapVisible");
}

double ManipulatorWidget::translationStep() const {
    return manipulator()->settings().translationStep;
}

void ManipulatorWidget::setTranslationStep(double length) {
    storeSetting(*manipulator(), &ManipulatorSettings::translationStep, length,
                 "ManipulatorWidget::setTranslationStep");
}

double ManipulatorWidget::rotationStep() const {
    return manipulator()->settings().rotationStep;
}

void ManipulatorWidget::setRotationStep(double degrees) {
    storeSetting(*manipulator(), &ManipulatorSettings::rotationStep, degrees, "ManipulatorWidget::setRotationStep");
}

double ManipulatorWidget::scaleStep() const {
    return manipulator()->settings().scaleStep;
}

void ManipulatorWidget::setScaleStep(double factor) {
    storeSetting(*manipulator(), &ManipulatorSettings::scaleStep, factor, "ManipulatorWidget::setScaleStep");
}

Projection ManipulatorWidget::projection() const {
    return m_private->controller.cameraController()->camera().projection();
}

void ManipulatorWidget::setProjection(Projection projection) {
    m_private->controller.cameraController()->setProjection(projection);
}

double ManipulatorWidget::fieldOfView() const {
    return m_private->controller.cameraController()->camera().fieldOfView();
}

void ManipulatorWidget::setFieldOfView(double degrees) {
    m_private->controller.cameraController()->setFieldOfView(degrees);
}

UpAxis ManipulatorWidget::upAxis() const {
    return m_private->controller.cameraController()->upAxis();
}

void ManipulatorWidget::setUpAxis(UpAxis axis) {
    m_private->controller.cameraController()->setUpAxis(axis);
}

double ManipulatorWidget::groundHeight() const {
    return m_private->controller.cameraController()->groundHeight();
}

void ManipulatorWidget::setGroundHeight(double height) {
    m_private->controller.cameraController()->setGroundHeight(height);
}

OrbitStyle ManipulatorWidget::orbitStyle() const {
    return m_private->controller.cameraController()->orbitStyle();
}

void ManipulatorWidget::setOrbitStyle(OrbitStyle style) {
    m_private->controller.cameraController()->setOrbitStyle(style);
}

int ManipulatorWidget::animationDuration() const {
    return m_private->controller.cameraController()->animationDuration();
}

void ManipulatorWidget::setAnimationDuration(int milliseconds) {
    m_private->controller.cameraController()->setAnimationDuration(milliseconds);
}

DisplayStyle ManipulatorWidget::displayStyle() const {
    return EditEngine::of(*manipulator())->sight.style;
}

void ManipulatorWidget::setDisplayStyle(DisplayStyle style) {
    if (requireKnown(style, "ManipulatorWidget::setDisplayStyle"))
        storeForCanvas(*this, *m_private, EditEngine::of(*manipulator())->sight.style, style);
}

bool ManipulatorWidget::gridVisible() const {
    return m_private->canvas.gridVisible;
}

void ManipulatorWidget::setGridVisible(bool visible) {
    storeForCanvas(*this, *m_private, m_private->canvas.gridVisible, visible);
}

ColorSet ManipulatorWidget::colorSet() const {
    return m_private->controller.colorSet();
}

void ManipulatorWidget::setColorSet(ColorSet colorSet) {
    m_private->controller.setColorSet(colorSet);
}

int ManipulatorWidget::samples() const {
    return m_private->canvas.samples;
}

void ManipulatorWidget::setSamples(int samples) {
    const char* function = "ManipulatorWidget::setSamples";
    if (require(samples >= 0 && samples <= 32, function, "must be 0 to 32:", samples))
        storeForCanvas(*this, *m_private, m_private->canvas.samples, samples);
}

Navigation ManipulatorWidget::navigation() const {
    return m_private->controller.navigation();
}

void ManipulatorWidget::setNavigation(Navigation navigation) {
    m_private->controller.setNavigation(navigation);
}

bool ManipulatorWidget::isFlying() const {
    return m_private->controller.isFlying();
}

void ManipulatorWidget::setFlying(bool flying) {
    if (flying && !isFlying())
        setFocus();
    viewController()->setFlying(flying);
}

bool ManipulatorWidget::isMeasuring() const {
    return m_private->controller.isMeasuring();
}

void ManipulatorWidget::setMeasuring(bool measuring) {
    if (measuring && !isMeasuring())
        setFocus();
    viewController()->setMeasuring(measuring);
}

}  // namespace grip3d
