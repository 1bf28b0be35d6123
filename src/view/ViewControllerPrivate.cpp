#include "view/ViewControllerPrivate.h"

#include "camera/CameraRig.h"
#include "scene/Clearance.h"
#include "view/Cursors.h"

#include <QGuiApplication>
#include <QScopedValueRollback>

namespace grip3d {

namespace {

// What the user moves in one view is in motion in the others too.
thread_local int dispatchesInAllViews = 0;

}  // namespace

ViewControllerPrivate::ViewControllerPrivate(ViewController& owner)
    : context{{{*EditEngine::of(manipulator), settings, device},
               *EditEngine::of(manipulator),
               manipulator,
               [this](const QString& text) { report(text); },
               [this] { return now(); },
               lastValue},
              {{*EditEngine::of(manipulator), settings, device}, cameraController},
              [this](QPointF position) { m_menuPosition = position; },
              [this](QPointF position, Device from) { return router.openField(position, from); }},
      m_owner(owner) {
    m_clock.start();
    m_sceneChanged = [this] {
        if (dispatchesInAllViews > 0)
            m_objectsMovedAt = now();
        requestUpdate();
    };
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    m_deadline.callOnTimeout([this] { tick(); });
    context.edit.engine.setFallbackScene(&ownScene);
    updateTheme();
    watchScene();
    connectParts();
}

ViewControllerPrivate::~ViewControllerPrivate() {
    m_watched->changes().removeView(&m_sceneChanged);
    for (const QObject* part : std::array<const QObject*, 3>{&manipulator, &cameraController, &ownScene})
        part->disconnect(&m_owner);
    QObject::disconnect(m_elementsConnection);
    QObject::disconnect(m_selectionConnection);
}

void ViewControllerPrivate::connectParts() {
    QObject::connect(&manipulator, &Manipulator::started, &m_owner, [this] {
        lastValue.dismiss();
        report({});
    });
    // The host can end an edit without any input. The mouse must be released before a slot opens a dialog.
    QObject::connect(&manipulator, &Manipulator::finished, &m_owner, [this] { afterInput(true, Pace::Stops); });
    QObject::connect(&manipulator, &Manipulator::canceled, &m_owner, [this] {
        afterInput(true, Pace::Stops);
        report({});
    });
    QObject::connect(&manipulator, &Manipulator::settingsChanged, &m_owner, [this] { requestUpdate(); });
    QObject::connect(&manipulator, &Manipulator::sceneChanged, &m_owner, [this] {
        // A scene is often destroyed with the host's window, whose slots must not be called any more.
        const Qt::ConnectionType when =
            m_watched->pendingSignals().isClosed() ? Qt::QueuedConnection : Qt::DirectConnection;
        watchScene();
        run([this] { router.cancelAll(); });
        QMetaObject::invokeMethod(
            &m_owner,
            [this] {
                Q_EMIT m_owner.sceneChanged();
                Q_EMIT m_owner.selectionChanged();
                Q_EMIT m_owner.selectedElementsChanged();
            },
            when);
    });
    QObject::connect(&cameraController, &CameraController::settingsChanged, &m_owner, [this] { requestUpdate(); });
    QObject::connect(&cameraController, &CameraController::cameraChanged, &m_owner, [this] {
        if (m_dispatchDepth > 0 || cameraController.isAnimating())
            m_cameraMovedAt = now();
        if (m_dispatchDepth == 0)
            context.navigation.lastOrbitPivot.reset();
        requestUpdate();
    });
}

void ViewControllerPrivate::watchScene() {
    if (m_watched)
        m_watched->changes().removeView(&m_sceneChanged);
    m_watched = SceneData::of(*manipulator.scene());
    m_watched->changes().addView(&m_sceneChanged);
    QObject::disconnect(m_selectionConnection);
    m_selectionConnection =
        QObject::connect(manipulator.scene(), &Scene::selectionChanged, &m_owner, &ViewController::selectionChanged);
    QObject::disconnect(m_elementsConnection);
    m_elementsConnection = QObject::connect(manipulator.scene(), &Scene::selectedElementsChanged, &m_owner,
                                            &ViewController::selectedElementsChanged);
    requestUpdate();
}

bool ViewControllerPrivate::dispatch(const std::function<bool()>& step, Pace pace) {
    const bool wasIdle = router.isIdle();
    const Device deviceBefore = device;
    const bool hadField = lastValue.deadline().has_value();
    m_updateIsRequested = false;
    updateClipPlanes();
    ++m_dispatchDepth, ++dispatchesInAllViews;
    const bool used = step();
    --m_dispatchDepth, --dispatchesInAllViews;
    updateHover();
    afterInput(!wasIdle || device != deviceBefore || hadField != lastValue.deadline().has_value() ||
                   (used && settings.hostTool.get()),
               pace);
    // This comes last, because an item of the host's menu may delete the view.
    if (const std::optional<QPointF> position = std::exchange(m_menuPosition, std::nullopt))
        Q_EMIT m_owner.contextMenuRequested(*position);
    return used;
}

void ViewControllerPrivate::afterInput(bool repaints, Pace pace) {
    if (const std::optional<InputTime> due = router.deadline(); due && !m_givenTime)
        m_deadline.start(std::chrono::ceil<std::chrono::milliseconds>(std::max(*due - now(), InputTime(0))));
    else
        m_deadline.stop();
    if (pace == Pace::Stops && router.isIdle()) {
        repaints = repaints || isCameraMoving() || areObjectsMoving();
        m_cameraMovedAt = m_objectsMovedAt = std::nullopt;
    }
    if (repaints || !router.isIdle())
        emitUpdateRequested();
    if (const Cursor wanted = router.cursor(); std::exchange(m_cursor, wanted) != wanted)
        Q_EMIT m_owner.cursorChanged(toQCursor(wanted));
    if (const bool follows = router.followsPointer(); follows != m_capture.isWanted()) {
        m_capture.setWanted(follows);
        Q_EMIT m_owner.followsPointerChanged(follows);
    }
    if (const std::pair modes(router.isFlying(), router.isMeasuring()); std::exchange(m_reportedModes, modes) != modes)
        Q_EMIT m_owner.settingsChanged();
}

void ViewControllerPrivate::cancelAll() {
    router.cancelAll();
    manipulator.cancel();
}

// A drag of a section redraws everything, as an orbit does.
void ViewControllerPrivate::sectionsChanged() {
    if (m_dispatchDepth > 0)
        m_cameraMovedAt = now();
    requestUpdate();
}

void ViewControllerPrivate::removeHandle(quint64 serial) {
    if (settings.valueHandles.erase(serial) > 0)
        requestUpdate();
}

void ViewControllerPrivate::tick() {
    run([this] { router.tick(now()); });
}

void ViewControllerPrivate::setTime(InputTime time) {
    m_deadline.stop();
    for (auto due = router.deadline(); due && *due <= time; due = router.deadline()) {
        m_givenTime = due;
        tick();
    }
    m_givenTime = time;
    CameraRig::of(cameraController).setTime(time);
}

// This picks, and so calls the host's pick hook, which must not run while the view paints or is destroyed.
void ViewControllerPrivate::updateHover() {
    m_hoverIsStale = false;
    const Router::Hover hover = router.updateHover();
    const Router::Hover before = std::exchange(m_hover, hover);
    if (before != hover)
        emitUpdateRequested();
    if (before.object != hover.object || before.element != hover.element)
        Q_EMIT m_owner.hoverChanged();
}

void ViewControllerPrivate::requestUpdate() {
    // A queued call runs before the repaint, which Qt posts with a low priority. A dispatch updates the hover itself.
    if (m_dispatchDepth == 0 && !std::exchange(m_hoverIsStale, true)) {
        m_updateIsRequested = false;
        QMetaObject::invokeMethod(
            &m_deadline,
            [this] {
                if (m_hoverIsStale)
                    updateHover();
            },
            Qt::QueuedConnection);
    }
    emitUpdateRequested();
}

// A loop that changes many objects costs one signal.
void ViewControllerPrivate::emitUpdateRequested() {
    if (!m_frameIsDue && !std::exchange(m_updateIsRequested, true))
        Q_EMIT m_owner.updateRequested();
}

void ViewControllerPrivate::setCameraOfFrame(const Camera& camera) {
    const QScopedValueRollback due(m_frameIsDue, true);
    cameraController.setCamera(camera);
}

Overlay ViewControllerPrivate::beginFrame(const QFont& font) {
    settings.font = font;
    m_updateIsRequested = false;
    updateClipPlanes();
    // A copy, since the hook may replace itself.
    return router.overlay(OverlayHook(overlayHook));
}

void ViewControllerPrivate::updateClipPlanes() {
    SceneData& scene = context.edit.scene();
    const Camera camera = cameraController.camera();
    const Bounds all = scene.index().bvh().bounds().merged(scene.previewBounds());
    if (!all.isEmpty() && !all.sizes().allFinite())
        return;
    const double wanted =
        nearPlaneReach * std::max(camera.distance(), all.isEmpty() ? 0 : all.exteriorDistance(camera.eye()));
    cameraController.setSceneExtent(all, isPerspective(camera) ? clearanceAt(scene, camera.eye(), wanted) : wanted);
}

void ViewControllerPrivate::updateTheme() {
    const Theme wanted = theme.value_or(Theme::fromPalette(palette.value_or(QGuiApplication::palette()), colorSet));
    if (std::exchange(settings.theme, wanted) != wanted)
        requestUpdate();
}

void ViewControllerPrivate::report(const QString& text) {
    if (std::exchange(status, text) != text)
        Q_EMIT m_owner.statusChanged(QString(text));
}

}  // namespace grip3d
