#pragma once

#include "support/Checks.h"
#include "support/Fingers.h"

#include <QTouchEvent>
#include <QWindow>

namespace grip3d::test {

/// A host's viewport, which passes its events to a ViewController. It is never shown, and has no native window.
class HostViewport : public QWindow {
public:
    ViewController view;
    /// The types of the input events that the controller left to the host.
    QList<QEvent::Type> unused;

protected:
    bool event(QEvent* event) override {
        const bool used = view.handleEvent(event);
        if (!used && event->isInputEvent())
            unused.append(event->type());
        // Qt makes mouse events of a touch that is not accepted.
        event->setAccepted(used || dynamic_cast<QTouchEvent*>(event));
        return true;
    }
};

struct HostStageParts {
    QUndoStack undoStack;
    SignalLog log;
    HostViewport viewport;
    ViewController& view = viewport.view;
};

/// A ViewController of 800 × 600 with a selected box of side 2 at the origin. Its clock moves only in wait().
class HostTest : public testing::Test, public HostStageParts, public Hand, public Viewer {
protected:
    HostTest() : Hand(&viewport), Viewer(view) {
        view.setTime(m_time);
        view.setUndoStack(&undoStack);
        controller.setViewport({800, 600});
        controller.setAnimationDuration(0);
        lookFrom({7, -10, 6});
        scene.setSelection({box});
        log.listenTo(view);
    }
    void wait(double seconds) { view.setTime(m_time += InputTime(seconds)); }
    Transform placed() const { return scene.transform(box); }

    const QPointF middle{400, 300};
    ObjectId box = addBox(Vec::Zero());
    Fingers fingers{&viewport};

private:
    InputTime m_time{};
};

}  // namespace grip3d::test
