#pragma once

#include "interaction/input/Context.h"
#include "overlay/Overlay.h"

namespace grip3d {

enum class Cursor { Arrow, Pan, Panning, Orbit, Zoom, Pick };

/// Something that the user is in the middle of. It gets plain values, time included.
///
/// Any call into the engine, the scene or the camera runs the host's slots, which may cancel the interaction. The
/// router keeps it alive until the call returns, so it only has to ask isOver() before it goes on.
class Interaction {
public:
    /// How it ends by itself.
    enum class Kind {
        Undecided,  // a press that may yet become a drag or a click
        Drag,       // with the release of its button
        Modal,      // with a click or a key; it follows the pointer without a button
        Mode,       // when it is switched off, or has its answer
        Burst       // when no more of the same input comes
    };

    Interaction(Context& context, Kind kind, Qt::MouseButton button = Qt::NoButton)
        : m_context(context), m_kind(kind), m_button(button) {}
    virtual ~Interaction() = default;
    Q_DISABLE_COPY_MOVE(Interaction)

    Kind kind() const { return m_kind; }
    /// The one that holds a drag.
    Qt::MouseButton button() const { return m_button; }
    /// Called once the router holds it, since from here on slots may run.
    virtual void start() {}
    virtual bool isOver() const { return m_over; }
    virtual void cancel() { m_over = true; }
    /// The focus is lost.
    virtual void interrupt() { cancel(); }

    /// A button that it does not take moves the camera, or cancels with a right click.
    virtual bool takesButton(Qt::MouseButton /*button*/) const { return false; }
    virtual void pointer(const PointerInput& /*input*/) {}
    /// The pointer has gone to `position` for the camera's sake.
    virtual void rest(QPointF /*position*/) {}
    virtual bool takesKey(const KeyInput& /*input*/) const { return false; }
    virtual void key(const KeyInput& /*input*/) {}
    virtual void setModifiers(Qt::KeyboardModifiers /*modifiers*/) {}
    /// Returns whether it took the input.
    virtual bool wheel(const WheelInput& /*input*/) { return false; }
    /// When it next wants tick().
    virtual std::optional<InputTime> deadline() const { return std::nullopt; }
    virtual void tick(InputTime /*now*/) {}

    virtual void draw(Overlay& /*overlay*/) const {}
    virtual Cursor cursor() const { return Cursor::Arrow; }

protected:
    Context& context() const { return m_context; }
    void end() { m_over = true; }
    bool isOwnRelease(const PointerInput& input) const {
        return input.kind == PointerInput::Kind::Release && input.button == m_button;
    }

private:
    Context& m_context;
    Kind m_kind;
    Qt::MouseButton m_button;
    bool m_over = false;
};

/// An interaction that drives one edit, and is over when that is.
class Editing : public Interaction {
public:
    using Interaction::Interaction;

    bool isOver() const override { return m_serial && !context().engine.isRunning(*m_serial); }
    void cancel() override {
        if (m_serial && !isOver())
            context().engine.cancel();
        m_serial = 0;
    }
    void commit() {
        if (!isOver())
            context().engine.commit();
    }

protected:
    /// Returns whether the edit is running.
    bool begin(const EditOptions& options) {
        {
            // The serial is known before the slots of started() run.
            const EditEngine::Step step(context().engine);
            m_serial = context().engine.begin(options);
        }
        return !isOver();
    }
    const Session& session() const { return *context().engine.session(); }

private:
    std::optional<quint64> m_serial;
};

}  // namespace grip3d
