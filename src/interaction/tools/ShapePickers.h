// The tools in which the user clicks two shapes: mating and measuring.
#pragma once

#include "interaction/input/Interaction.h"

namespace grip3d {

/// Lights up the shape under the pointer, and collects those that are clicked.
class ShapePicker : public InteractionIn<EditContext> {
public:
    explicit ShapePicker(EditContext& context) : InteractionIn(context, Kind::Mode) {}

    bool takesButton(Qt::MouseButton button) const override { return button == Qt::LeftButton; }
    void pointer(const PointerInput& input) override;
    std::vector<ShapeOnMesh> litShapes() const override;
    Cursor cursor() const override { return Cursor::Pick; }

protected:
    struct Pick {
        ShapeOnMesh shape;
        Vec3 point;  // where it was clicked
    };

    virtual std::optional<Pick> pickAt(const PointerInput& input) const = 0;
    virtual void clicked(const std::optional<Pick>& pick, Device device) = 0;

    std::optional<Pick> edgeAt(const PointerInput& input) const;
    std::optional<Pick> faceAt(const PointerInput& input) const;
    /// What has been clicked, and then what is under the pointer. It is empty once the scene has changed.
    std::vector<Pick> shown() const;

    std::vector<Pick> picks;

private:
    std::optional<Pick> m_hovered;
    bool m_pressed = false;
    quint64 m_revision = 0;
};

/// Shows the size of one shape, or the distance or the angle between two. It stays on until it is cancelled.
class Measuring : public ShapePicker {
public:
    using ShapePicker::ShapePicker;

    void interrupt() override {}
    void draw(Overlay& overlay) const override;

private:
    std::optional<Pick> pickAt(const PointerInput& input) const override;
    void clicked(const std::optional<Pick>& pick, Device device) override;
    QString describeOne(const Pick& pick) const;
    QString describeTwo(const Pick& first, const Pick& second) const;
};

/// Mates the part of the first shape to the second.
std::shared_ptr<Interaction> pickShapesToMate(EditContext& context);

}  // namespace grip3d
