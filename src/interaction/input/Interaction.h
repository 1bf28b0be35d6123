#pragma once

#include "interaction/input/Contexts.h"
#include "overlay/Overlay.h"
#include "scene/SceneShapes.h"

#include <grip3d/TypedValue.h>

namespace grip3d {

enum class Cursor { Arrow, Pan, Panning, Orbit, Zoom, Pick, Text };

/// What the keypad needs to know about a value that can be typed.
struct Typing {
    Quantity quantity;
    qsizetype fieldCount;
    QString text;
    bool isRefused;
    QPointF subject;             // which the keypad must not cover
    QList<Command> chosen = {};  // the channel and the axis
};

/// A drag, a modal edit or a mode that is in progress. It gets input as plain values, time included.
///
/// Any call into the engine, the scene or the camera runs the host's slots, which may cancel the interaction. The
/// router keeps it alive until the call returns, so it only has to ask isOver() before it goes on.
class Interaction {
public:
    /// The kinds of interaction, by what ends them.
    enum class Kind {
        Undecided,  // a press that may yet become a drag or a click
        Drag,       // with the release of its button
        Modal,      // with a click or a key; it follows the pointer without a button
        Mode,       // when it is switched off, or has its answer
        Field,      // with Enter, or a press anywhere
        Burst       // when no more of the same input comes
    };

    explicit Interaction(Kind kind, Qt::MouseButton button = Qt::NoButton) : m_kind(kind), m_button(button) {}
    virtual ~Interaction() = default;
    Q_DISABLE_COPY_MOVE(Interaction)

    Kind kind() const { return m_kind; }
    /// The button that holds a drag.
    Qt::MouseButton button() const { return m_button; }
    /// Called once the router owns it. Slots may run from here on, but not in the constructor.
    virtual void start() {}
    virtual bool isOver() const { return m_over; }
    virtual void cancel() { m_over = true; }
    /// Called when the view loses the focus.
    virtual void interrupt() { cancel(); }

    /// Called on a Field when a press lands anywhere.
    virtual void finish() {}

    /// A button that it does not take moves the camera, or cancels with a right click.
    virtual bool takesButton(Qt::MouseButton /*button*/) const { return false; }
    virtual void pointer(const PointerInput& /*input*/) {}
    /// The pointer has moved to `position` to move the camera, which must not change the edit.
    virtual void skipTo(QPointF /*position*/) {}
    virtual bool takesKey(const KeyInput& /*input*/) const { return false; }
    virtual void key(const KeyInput& /*input*/) {}
    virtual void setModifiers(Qt::KeyboardModifiers /*modifiers*/) {}
    // The keypad's way in, which does not depend on the bindings.
    virtual std::optional<Typing> typing() const { return std::nullopt; }
    virtual void type(QChar /*letter*/) {}
    virtual void perform(Command /*command*/) {}
    /// Computes an edit again from the same input.
    virtual void repeatUpdate() {}
    /// Returns whether it took the input.
    virtual bool wheel(const WheelInput& /*input*/) { return false; }
    /// Returns when tick() should next be called.
    virtual std::optional<InputTime> deadline() const { return std::nullopt; }
    virtual void tick(InputTime /*now*/) {}

    virtual void draw(Overlay& /*overlay*/) const {}
    virtual std::optional<Element> hoveredElement() const { return std::nullopt; }
    /// The faces and rims that it lights up.
    virtual std::vector<ShapeOnMesh> litShapes() const { return {}; }
    virtual Cursor cursor() const { return Cursor::Arrow; }

protected:
    void end() { m_over = true; }
    bool isOwnRelease(const PointerInput& input) const {
        return input.kind == PointerInput::Kind::Release && input.button == m_button;
    }

private:
    Kind m_kind;
    Qt::MouseButton m_button;
    bool m_over = false;
};

/// An interaction that works with one of the contexts.
template <typename Context>
class InteractionIn : public Interaction {
public:
    InteractionIn(Context& context, Kind kind, Qt::MouseButton button = Qt::NoButton)
        : Interaction(kind, button), m_context(context) {}

protected:
    Context& context() const { return m_context; }

private:
    Context& m_context;
};

/// An interaction that drives one edit, and ends with it.
class Editing : public InteractionIn<EditContext> {
public:
    using InteractionIn::InteractionIn;

    bool isOver() const override { return m_serial && !context().engine.isRunning(*m_serial); }
    void cancel() override {
        if (m_serial && !isOver())
            context().engine.cancel();
        m_serial = 0;
    }
    std::optional<FinishedEdit> commit() { return isOver() ? std::nullopt : context().engine.commit(); }
    std::optional<InputTime> deadline() const override { return m_retryAt; }
    void tick(InputTime /*now*/) override {
        const int retries = m_retries;
        m_retryAt.reset();
        repeatUpdate();
        // A case that is too hard must not keep the processor busy while the pointer rests.
        if (m_retries = retries + 1; m_retries > 1000)
            m_retryAt.reset();
    }

protected:
    /// Like EditEngine::update(), but it never waits for contact. The objects do, and repeatUpdate() is called soon.
    bool update(const Motion& motion, const Constraint& constraint) {
        const bool isAccepted = context().engine.update(motion, constraint, MeshData::Patience::DoesNotWait);
        m_retries = 0;
        m_retryAt = context().engine.isWaiting() ? std::optional(context().now() + InputTime(0.015)) : std::nullopt;
        return isAccepted;
    }
    /// Returns whether the edit is running.
    bool begin(const EditPlan& plan) {
        {
            // The serial is known before the slots of started() run.
            const auto held = context().engine.holdSignals();
            m_serial = context().engine.begin(plan);
        }
        return !isOver();
    }
    const Session& session() const { return *context().engine.session(); }

private:
    std::optional<quint64> m_serial;
    std::optional<InputTime> m_retryAt;
    int m_retries = 0;
};

}  // namespace grip3d
