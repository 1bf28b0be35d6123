#include "interaction/touch/TouchGesture.h"

#include "interaction/input/Router.h"
#include "interaction/tools/JointDrag.h"
#include "interaction/tools/Selecting.h"
#include "interaction/touch/TouchControls.h"

namespace grip3d {
namespace {

constexpr InputTime longPress{0.5};
// The fingers of a pinch land within this time of each other, and the first may slide this many pixels meanwhile.
constexpr InputTime pinchLanding{0.15};
constexpr double pinchLandingSlide = 40;
constexpr InputTime flickWindow{0.09};
// In pixels a second.
constexpr double slowestFlick = 300;
constexpr double slowestGlide = 30;

}  // namespace

Fingers TouchGesture::positions() const {
    Fingers fingers;
    for (size_t i = 0; i < std::min<size_t>(2, m_fingers.size()); ++i)
        fingers.append(m_role == Role::Object ? m_fingers[i].slowed : m_fingers[i].position);
    return fingers;
}

Fingers TouchGesture::starts() const {
    Fingers fingers = positions();
    for (qsizetype i = 0; i < fingers.size(); ++i)
        fingers[i] = m_fingers[i].gesture.start();
    return fingers;
}

std::optional<QPointF> TouchGesture::editingFinger() const {
    return (m_role == Role::Pointer || m_role == Role::Object) && !m_fingers.empty()
               ? std::optional(m_fingers.front().position)
               : std::nullopt;
}

bool TouchGesture::isUsed() const {
    if (context().edit.settings.navigationEnabled)
        return true;
    return m_role == Role::Undecided ? m_onHandle || m_onDirectTarget : m_role != Role::Camera;
}

PointerInput TouchGesture::asPointer(PointerInput::Kind kind, QPointF position) const {
    return {kind,
            position,
            kind == PointerInput::Kind::Move ? Qt::NoButton : Qt::LeftButton,
            kind == PointerInput::Kind::Release ? Qt::NoButton : Qt::LeftButton,
            {},
            Device::Finger,
            m_now};
}

FingerDriven* TouchGesture::driven() {
    if (m_role == Role::Object)
        return m_edit->isOver() ? nullptr : m_edit.get();
    return m_role == Role::Camera && m_cameraDrag ? &*m_cameraDrag : nullptr;
}

void TouchGesture::touch(const TouchInput& input) {
    m_now = input.time;
    const double gain = touchModesInForce(context().edit).isPrecise ? preciseGain : 1;
    for (const TouchInput::Point& point : input.points) {
        if (point.isPalm() && std::find(m_palms.begin(), m_palms.end(), point.id) == m_palms.end())
            m_palms.push_back(point.id);
        for (Finger& finger : m_fingers) {
            if (finger.id != point.id || point.isPalm())
                continue;
            finger.slowed += (point.position - finger.position) * gain;
            finger.gesture.follow(finger.position = point.position);
        }
    }
    // Move first, then lift and add, so that a finger that lands or lifts in the same event adds no motion.
    if (!m_fingers.empty())
        moved();
    const bool hadFingers = !m_fingers.empty();
    if (!isOver())
        lift(input);
    if (!isOver())
        add(input);
    if (isOver() || !m_fingers.empty())
        return;
    if (hadFingers)
        lastFingerUp();
    else if (std::all_of(input.points.begin(), input.points.end(),
                         [](const TouchInput::Point& point) { return point.lifted; }))
        end();
}

bool TouchGesture::isDrag() const {
    return std::ranges::any_of(m_fingers, [](const Finger& finger) { return finger.gesture.isDrag(); });
}

bool TouchGesture::awaitsSecondFinger() const {
    return m_onHandle && m_now < m_began + pinchLanding &&
           length(m_fingers.front().position - m_firstPosition) < pinchLandingSlide;
}

void TouchGesture::moved() {
    if ((m_role == Role::Undecided || m_role == Role::Held) && isDrag() && !awaitsSecondFinger())
        decide();
    if (isOver())
        return;
    if (m_role == Role::Pointer)
        m_router.route(asPointer(PointerInput::Kind::Move, m_fingers.front().position));
    else if (FingerDriven* target = driven())
        target->follow(positions());
    m_trail.push_back({middleOf(positions()), m_now});
    while (m_now - m_trail.front().time > flickWindow)
        m_trail.pop_front();
}

void TouchGesture::decide() {
    if (m_onHandle) {
        m_role = Role::Pointer;
        return;
    }
    if (m_role == Role::Held) {
        m_role = Role::Pointer;
        return m_router.start(selectByBox(context().edit, asPointer(PointerInput::Kind::Press, m_firstPosition)));
    }
    const Channels channels = context().edit.settings.directChannels;
    const bool edits = m_fingers.size() == 1 ? channels.testFlag(MoveChannel) : channels != Channels();
    const QPointF start = m_fingers.front().gesture.start();
    const std::optional<SurfaceHit> hit = edits ? directTargetAt(context().edit, start) : std::nullopt;
    if (hit && channels.testFlag(MoveChannel) && hasJointAbove(context().edit, hit->object)) {
        m_role = Role::Pointer;
        selectForDrag(context().edit, hit->object, {});
        if (!isOver())
            m_router.start(dragJoints(context().edit, asPointer(PointerInput::Kind::Press, start), *hit));
    } else if (hit) {
        m_role = Role::Object;
        m_edit = std::make_shared<FingerEdit>(context().edit, hit->point);
        selectForDrag(context().edit, hit->object, {});
        if (!isOver())
            m_router.start(m_edit);
    } else {
        m_role = Role::Camera;
        if (context().edit.settings.navigationEnabled)
            m_cameraDrag.emplace(context().navigation, context().edit.settings.bindings.oneFinger);
    }
    if (FingerDriven* target = isOver() ? nullptr : driven())
        target->anchorAt(starts());
}

void TouchGesture::lift(const TouchInput& input) {
    const auto isPalm = [this](const Finger& finger) {
        return std::find(m_palms.begin(), m_palms.end(), finger.id) != m_palms.end();
    };
    const auto isGone = [&](const Finger& finger) {
        return isPalm(finger) ||
               std::none_of(input.points.begin(), input.points.end(),
                            [&](const TouchInput::Point& point) { return point.id == finger.id && !point.lifted; });
    };
    if (std::none_of(m_fingers.begin(), m_fingers.end(), isGone))
        return;
    m_mayTap = m_mayTap && std::none_of(m_fingers.begin(), m_fingers.end(), isPalm);
    // No second finger has come, so the slide was a drag after all.
    if (m_role == Role::Undecided && m_onHandle && isDrag())
        decide();
    if (m_role == Role::Pointer && isGone(m_fingers.front())) {
        m_role = Role::Ignored;
        m_router.route(asPointer(PointerInput::Kind::Release, m_fingers.front().position));
    }
    const Finger& last = m_fingers.back();
    if (m_fingers.size() == 2 && !isGone(m_fingers.front()) && !isPalm(last) && !last.gesture.isDrag() &&
        m_now - last.landed < longPress)
        secondFingerTapped();
    const QPointF middle = middleOf(positions());
    std::erase_if(m_fingers, isGone);
    if (m_fingers.empty())
        return;
    // Continue the trail from the remaining fingers, so that a flick works when they lift one after the other.
    for (Tap& sample : m_trail)
        sample.position += middleOf(positions()) - middle;
    if (FingerDriven* target = driven())
        target->anchorAt(positions());
}

void TouchGesture::secondFingerTapped() {
    if ((m_role == Role::Object || m_role == Role::Pointer) && context().edit.engine.session()) {
        context().edit.engine.flipMate();
    } else if (m_role == Role::Undecided && m_wasHeld) {
        m_role = Role::Held;
        m_mayTap = false;
        selectThroughHandle(context().edit, m_firstPosition, Qt::AltModifier);
    }
}

void TouchGesture::add(const TouchInput& input) {
    for (const TouchInput::Point& point : input.points) {
        const auto isSame = [&](const Finger& finger) { return finger.id == point.id; };
        if (isOver() || point.lifted || std::any_of(m_fingers.begin(), m_fingers.end(), isSame) ||
            std::find(m_palms.begin(), m_palms.end(), point.id) != m_palms.end())
            continue;
        m_fingers.push_back({point.id, point.position, {point.position, Device::Finger}, m_now, point.position});
        m_trail.clear();
        const bool isFirst = std::exchange(m_mostFingers, std::max(m_mostFingers, m_fingers.size())) == 0;
        if (isFirst) {
            firstFingerDown();
        } else if (m_role == Role::Undecided || m_role == Role::Held) {
            m_role = Role::Undecided;
            m_mayTap = m_mayTap && !isDrag();
            m_fingers.front().gesture = {m_fingers.front().position, Device::Finger};
            m_fingers.front().slowed = m_fingers.front().position;
            if (std::exchange(m_onHandle, false))
                m_router.cancelActive();
        } else if (m_role == Role::Pointer && m_router.isInAMode() && context().edit.settings.navigationEnabled) {
            // The next point to pick may be on the far side.
            m_role = Role::Camera;
            m_cameraDrag.emplace(context().navigation, context().edit.settings.bindings.oneFinger)
                .anchorAt(positions());
        } else if (FingerDriven* target = m_fingers.size() <= 2 ? driven() : nullptr) {
            target->anchorAt(positions());
        }
    }
}

void TouchGesture::firstFingerDown() {
    m_began = m_now;
    m_firstPosition = m_fingers.front().position;
    const PointerInput press = asPointer(PointerInput::Kind::Press, m_firstPosition);
    m_router.finishField();
    if (isOver())
        return;
    if (m_router.isBusy()) {
        m_role = Role::Pointer;
        m_router.route(press);
        return;
    }
    const PressOutcome outcome = offerPress(context(), press);
    m_onHandle = outcome.taker == PressOutcome::Taker::Handle;
    m_onDirectTarget = directTargetAt(context().edit, m_firstPosition).has_value();
    if (outcome.interaction && !m_onHandle)
        m_role = Role::Pointer;
    m_router.start(outcome.interaction);
}

void TouchGesture::lastFingerUp() {
    if (m_role == Role::Camera && m_cameraDrag)
        return startGlide();
    end();
    if (m_role == Role::Object)
        return m_edit->confirm();
    if (m_role != Role::Undecided && m_role != Role::Held)
        return;
    if (m_onHandle)
        m_router.cancelActive();
    if (m_mayTap)
        tap();
}

void TouchGesture::tap() {
    const std::optional<Tap> previous = std::exchange(m_lastTap, std::nullopt);
    const bool held = m_role == Role::Held || m_now - m_began >= longPress;
    if (m_mostFingers > 1) {
        if (QUndoStack* stack = context().edit.engine.undoStack; stack && context().edit.settings.undoTapsEnabled &&
                                                                 !SceneCommand::isReplaying() && !held &&
                                                                 m_mostFingers <= 3)
            m_mostFingers == 2 ? stack->undo() : stack->redo();
        return;
    }
    if (held)
        return context().requestContextMenu(m_firstPosition);
    if (context().openField(m_firstPosition, Device::Finger))
        return;
    const std::optional<SurfaceHit> hit = context().edit.pickAt(m_firstPosition);
    if (previous && context().edit.settings.navigationEnabled && m_began - previous->time < doubleTapTime &&
        length(previous->position - m_firstPosition) < pickTolerance(Device::Finger)) {
        const Scene& scene = context().edit.publicScene();
        context().navigation.lastOrbitPivot.reset();
        return context().navigation.cameraController.fit(
            scene.boundsOf(hit ? QList{hit->object} : scene.childObjects(0)));
    }
    m_lastTap = Tap{m_firstPosition, m_now};
    (m_onHandle ? selectThroughHandle : selectByClick)(context().edit, m_firstPosition, {});
}

void TouchGesture::startGlide() {
    const double seconds = m_trail.empty() ? 0 : (m_trail.back().time - m_trail.front().time).count();
    m_glideVelocity = seconds > 0.015 ? (m_trail.back().position - m_trail.front().position) / seconds : QPointF();
    if (length(m_glideVelocity) < slowestFlick || context().navigation.cameraController.animationDuration() == 0)
        return end();
    m_role = Role::Gliding;
    m_glideVelocity *= std::min(1.0, 4000 / length(m_glideVelocity));
    m_glidePosition = m_trail.back().position;
    m_glideView = context().edit.camera();
    if (m_mostFingers > 1)
        m_cameraDrag->anchorAt({m_glidePosition});
}

std::optional<InputTime> TouchGesture::deadline() const {
    if (isGliding())
        return m_now + InputTime(0.012);
    if (m_role != Role::Undecided || m_mostFingers != 1)
        return std::nullopt;
    return m_began + (isDrag() ? pinchLanding : longPress);
}

void TouchGesture::tick(InputTime now) {
    constexpr double decayTime = 0.13;
    if (!isGliding() && isDrag()) {
        m_now = now;
        return moved();
    }
    if (!isGliding()) {
        m_role = Role::Held;
        m_wasHeld = true;
        return;
    }
    if (length(m_glideVelocity) < slowestGlide || !isSameView(m_glideView, context().edit.camera()) ||
        context().navigation.cameraController.isAnimating())
        return end();
    const double kept = std::exp(-(now - std::exchange(m_now, now)).count() / decayTime);
    m_glidePosition += m_glideVelocity * decayTime * (1 - kept);
    m_glideVelocity *= kept;
    m_cameraDrag->follow({m_glidePosition});
    m_glideView = context().edit.camera();
}

void TouchGesture::cancel() {
    const bool holdsActive = !isOver() && (m_onHandle || m_role == Role::Pointer || m_role == Role::Object);
    end();
    if (holdsActive)
        m_router.interruptActive();
}

void TouchGesture::draw(Overlay& overlay) const {
    if (m_role == Role::Held && !m_onHandle)
        overlay.shape(circleAround(m_firstPosition, 44), faded(context().edit.theme().selection, 0.15),
                      {context().edit.theme().selection, 2, Stroke::Edge::Plain});
    else if (m_role == Role::Camera && m_cameraDrag)
        m_cameraDrag->draw(overlay);
}

}  // namespace grip3d
