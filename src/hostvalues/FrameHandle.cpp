#include <grip3d/FrameHandle.h>

#include "base/Misuse.h"
#include "model/Twist.h"

namespace grip3d {
namespace {

HandlePart rotationPart(const Transform& frame, int index) {
    const double twist = degrees(wrapped(twistAbout(index, frame.rotation)));
    const auto rotated = [=](const Vec3& at) {
        Transform result = frame;
        result.rotation = frame.rotation * rotationAbout(Vec3::Unit(index), radians(at.x() - twist));
        return QVariant::fromValue(result);
    };
    return {HandleShape::AxisArc,
            HandleTracker::circle(frame.position, axisOf(frame.rotation, index),
                                  axisOf(frame.rotation, (index + 1) % 3), twist),
            rotated,
            {FrameHandle::tr("rotation %1").arg(axisName(index))},
            axisAt(index)};
}

HandlePart scalePart(const Transform& frame, int index) {
    const auto scaled = [=](const Vec3& at) {
        Transform result = frame;
        result.scale[index] = at.x();
        return QVariant::fromValue(result);
    };
    return {HandleShape::AxisRod,
            HandleTracker::scale(frame.position, axisOf(frame.rotation, index), frame.scale[index]),
            scaled,
            {FrameHandle::tr("scale %1").arg(axisName(index))},
            axisAt(index)};
}

}  // namespace

FrameHandle::FrameHandle(const Transform& frame, QObject* parent)
    : PositionedHandle(QVariant::fromValue(Transform()), parent) {
    connect(this, &ValueHandle::variantChanged, this, [this] { Q_EMIT valueChanged(value()); });
    setValue(frame);
}

Transform FrameHandle::value() const {
    return variant().value<Transform>();
}

void FrameHandle::setValue(const Transform& value) {
    setVariant(QVariant::fromValue(value));
}

void FrameHandle::setChannels(Channels channels) {
    if (requireKnown(channels, MoveChannel | RotateChannel | ScaleChannel, "FrameHandle::setChannels") &&
        std::exchange(m_channels, channels) != channels)
        update();
}

QList<HandlePart> FrameHandle::parts() const {
    const Transform frame = value();
    QList<HandlePart> list;
    const auto addMove = [&](HandleShape shape, const HandleTracker& tracker, const QStringList& names,
                             std::optional<Axis> colorOf) {
        HandlePart part = positionPart(shape, tracker, [frame](const Vec3& at) {
            Transform moved = frame;
            moved.position = at;
            return QVariant::fromValue(moved);
        });
        list.append({shape, tracker, part.valueAt, names, colorOf});
    };
    if (m_channels.testFlag(MoveChannel))
        addMove(HandleShape::Dot, HandleTracker::freePoint(frame.position), {axisName(0), axisName(1), axisName(2)},
                {});
    for (int i = 0; i < 3; ++i) {
        if (m_channels.testFlag(MoveChannel)) {
            const auto [first, second] = otherAxes(i);
            const Mat3 axes = frame.rotation.toRotationMatrix();
            const Vec3 own = axes.transpose() * frame.position;
            addMove(HandleShape::AxisArrow,
                    HandleTracker::line(frame.position - axes.col(i) * own[i], axes.col(i), own[i]), {axisName(i)},
                    axisAt(i));
            addMove(
                HandleShape::AxisPlane,
                HandleTracker::plane(axes.col(i) * own[i], axes.col(first), axes.col(second), own[first], own[second]),
                {axisName(first), axisName(second)}, axisAt(i));
        }
        if (m_channels.testFlag(RotateChannel))
            list.append(rotationPart(frame, i));
        if (m_channels.testFlag(ScaleChannel))
            list.append(scalePart(frame, i));
    }
    return list;
}

std::optional<QVariant> FrameHandle::accepted(const QVariant& value) const {
    auto frame = value.value<Transform>();
    if (!frame.isValid())
        return std::nullopt;
    frame.position = limited(frame.position);
    return QVariant::fromValue(normalized(frame));
}

}  // namespace grip3d
