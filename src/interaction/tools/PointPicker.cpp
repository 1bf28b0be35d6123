#include "interaction/tools/PointPicker.h"

#include "interaction/input/ClickOrDrag.h"
#include "interaction/tools/Elements.h"
#include "interaction/tools/Guides.h"
#include "interaction/tools/Selecting.h"
#include "interaction/values/Readout.h"
#include "manipulation/SnapSearch.h"

namespace grip3d {
namespace {

class PointPicker : public InteractionIn<EditContext> {
public:
    using Candidate = std::variant<Snap, Element>;
    using Find = std::function<std::optional<Candidate>(const PointerInput&)>;
    using Picked = std::function<void(const Candidate&)>;
    PointPicker(EditContext& context, Find find, QString prompt, Picked picked)
        : InteractionIn(context, Kind::Mode),
          m_find(std::move(find)),
          m_prompt(std::move(prompt)),
          m_picked(std::move(picked)) {}

    bool takesButton(Qt::MouseButton button) const override { return button == Qt::LeftButton; }

    void pointer(const PointerInput& input) override {
        m_candidate = m_find(input);
        m_pressed = m_pressed || input.kind == PointerInput::Kind::Press;
        // Pick on release, so that a finger can slide until the marker is right. A finger that misses cancels.
        if (input.kind != PointerInput::Kind::Release || !m_pressed)
            return;
        if (m_candidate || input.device == Device::Finger)
            end();
        if (m_candidate)
            m_picked(*m_candidate);
    }

    void draw(Overlay& overlay) const override {
        if (const Snap* snap = m_candidate ? std::get_if<Snap>(&*m_candidate) : nullptr)
            drawSnapMarker(overlay, context(), *snap);
        drawHint(overlay, context(),
                 describeKeys(context(), {{{}, m_prompt}, {{Command::Cancel}, Manipulator::tr("cancel")}}));
    }
    std::optional<Element> hoveredElement() const override {
        const Element* element = m_candidate ? std::get_if<Element>(&*m_candidate) : nullptr;
        return element ? std::optional(*element) : std::nullopt;
    }
    Cursor cursor() const override { return Cursor::Pick; }

private:
    Find m_find;
    QString m_prompt;
    Picked m_picked;
    std::optional<Candidate> m_candidate;
    bool m_pressed = false;
};

PointPicker::Find snapTo(const EditContext& context, SnapTargets targets) {
    return [&context, targets](const PointerInput& input) {
        return findSnap(context.scene(), context.camera(), context.sight(),
                        {input.position, snapRadiusFor(context, input.device), targets, SnapQuery::Owner::Any});
    };
}

}  // namespace

std::shared_ptr<Interaction> pickGizmoFrame(EditContext& context) {
    const auto find = [&context](const PointerInput& input) {
        return elementAt(context, input.position, Element::Kind::Edge, input.device).or_else([&] {
            return elementAt(context, input.position, Element::Kind::Face, input.device);
        });
    };
    return std::make_shared<PointPicker>(context, find, Manipulator::tr("Pick a face or an edge for the gizmo"),
                                         [&context](const PointPicker::Candidate& picked) {
                                             context.manipulator.placeGizmo(std::get<Element>(picked));
                                         });
}

std::shared_ptr<Interaction> pickCustomPivot(EditContext& context) {
    return std::make_shared<PointPicker>(context, snapTo(context, SnapToVertices | SnapToEdges | SnapToFaces),
                                         Manipulator::tr("Pick the point for the pivot"),
                                         [&context](const PointPicker::Candidate& picked) {
                                             ManipulatorSettings settings = context.manipulator.settings();
                                             settings.pivot = CustomPivot;
                                             settings.customPivot = std::get<Snap>(picked).point;
                                             context.manipulator.setSettings(settings);
                                         });
}

std::shared_ptr<Interaction> pickFaceToLay(EditContext& context) {
    return std::make_shared<PointPicker>(context, snapTo(context, SnapToFaces),
                                         Manipulator::tr("Pick the face to lay flat"),
                                         [&context](const PointPicker::Candidate& picked) {
                                             const Snap& snap = std::get<Snap>(picked);
                                             selectForDrag(context, snap.object, {});
                                             context.manipulator.layFlat(snap.normal);
                                         });
}

}  // namespace grip3d
