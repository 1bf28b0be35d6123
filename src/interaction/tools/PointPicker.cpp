#include "interaction/tools/PointPicker.h"

#include "interaction/input/ClickOrDrag.h"
#include "interaction/tools/Guides.h"
#include "interaction/tools/Selecting.h"
#include "interaction/values/Readout.h"
#include "manipulation/SnapSearch.h"

namespace grip3d {
namespace {

class PointPicker : public InteractionIn<EditContext> {
public:
    using Picked = std::function<void(const Snap&)>;
    PointPicker(EditContext& context, SnapTargets targets, QString prompt, Picked picked)
        : InteractionIn(context, Kind::Mode),
          m_targets(targets),
          m_prompt(std::move(prompt)),
          m_picked(std::move(picked)) {}

    bool takesButton(Qt::MouseButton button) const override { return button == Qt::LeftButton; }

    void pointer(const PointerInput& input) override {
        const double radius = std::max(context().engine.settings.snapRadius, pickTolerance(input.device));
        m_candidate =
            findSnap(context().scene(), context().camera(), {input.position, radius, m_targets, SnapQuery::Owner::Any});
        m_pressed = m_pressed || input.kind == PointerInput::Kind::Press;
        // Pick on release, so that a finger can slide until the marker is right. Touch has no Esc, so a miss cancels.
        if (input.kind != PointerInput::Kind::Release || !m_pressed)
            return;
        if (m_candidate || input.device == Device::Finger)
            end();
        if (m_candidate)
            m_picked(*m_candidate);
    }

    void draw(Overlay& overlay) const override {
        if (m_candidate)
            drawSnapMarker(overlay, context(), *m_candidate);
        drawHint(overlay, context(),
                 describeKeys(context().settings.bindings,
                              {{{}, m_prompt}, {{Command::Cancel}, Manipulator::tr("cancel")}}));
    }
    Cursor cursor() const override { return Cursor::Pick; }

private:
    SnapTargets m_targets;
    QString m_prompt;
    Picked m_picked;
    std::optional<Snap> m_candidate;
    bool m_pressed = false;
};

}  // namespace

std::shared_ptr<Interaction> pickCustomPivot(EditContext& context) {
    return std::make_shared<PointPicker>(context, SnapToVertices | SnapToEdges | SnapToFaces,
                                         Manipulator::tr("Click where the pivot goes"), [&context](const Snap& snap) {
                                             ManipulatorSettings settings = context.manipulator.settings();
                                             settings.pivot = CustomPivot;
                                             settings.customPivot = snap.point;
                                             context.manipulator.setSettings(settings);
                                         });
}

std::shared_ptr<Interaction> pickFaceToLay(EditContext& context) {
    return std::make_shared<PointPicker>(context, SnapToFaces, Manipulator::tr("Click the face to lay flat"),
                                         [&context](const Snap& snap) {
                                             selectForDrag(context, snap.object, {});
                                             context.manipulator.layFlat(snap.normal);
                                         });
}

}  // namespace grip3d
