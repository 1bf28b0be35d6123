#include "interaction/values/Readout.h"

#include <QCoreApplication>

namespace grip3d {
namespace {

struct ReadoutText {
    Q_DECLARE_TR_FUNCTIONS(grip3d::Readout)
};

ValueFormat formatOf(const ViewContext& context, Quantity quantity) {
    return {quantity, context.settings.lengthUnit, context.settings.locale};
}

Quantity quantityOf(const Grip& grip) {
    if (grip.channel == RotateChannel)
        return Quantity::Angle;
    return grip.channel == MoveChannel || grip.size ? Quantity::Length : Quantity::Factor;
}

QString axisName(int index) {
    return QChar(u'X' + index);
}

QString spaceNote(Space space) {
    switch (space) {
    case LocalSpace: return ReadoutText::tr(" (local)");
    case ParentSpace: return ReadoutText::tr(" (parent)");
    case ViewSpace: return ReadoutText::tr(" (view)");
    case CustomSpace: return ReadoutText::tr(" (custom)");
    case WorldSpace: break;
    }
    return {};
}

QString verbOf(const Grip& grip) {
    return grip.size ? ReadoutText::tr("Size") : nameOf(grip.channel);
}

}  // namespace

TypedMotion typedMotion(const EditContext& context, const Grip& grip, const TypedEntry& entry) {
    TypedMotion typed;
    std::array<std::optional<double>, 3> values;
    for (int i = 0; i < grip.fieldCount() && typed.error.isEmpty(); ++i) {
        if (!entry.field(i).isEmpty())
            values[i] = formatOf(context, quantityOf(grip)).parse(entry.field(i), &typed.error);
    }
    if (!typed.error.isEmpty())
        return typed;
    const auto indices = grip.axisIndices();
    if (grip.channel == RotateChannel) {
        const Camera camera = context.camera();
        const double first = radians(values[0].value_or(0));
        typed.motion.rotation =
            grip.rotationAxis
                ? Eigen::AngleAxisd(first, *grip.rotationAxis)
                : fromRotationVector(camera.up() * first + camera.right() * radians(values[1].value_or(0)));
        return typed;
    }
    for (int i = 0; i < indices.size(); ++i) {
        const int field = grip.channel == ScaleChannel && entry.isSingle() ? 0 : i;
        if (!values[field])
            continue;
        if (grip.channel == MoveChannel)
            typed.motion.translation += axisOf(grip.frame, indices[i]) * *values[field];
        else
            typed.motion.scale[indices[i]] = *values[field] / (grip.size ? (*grip.size)[indices[field]] : 1);
    }
    if (grip.size && typed.motion.scale.minCoeff() <= 0)
        typed.error = ReadoutText::tr("A size must be more than zero");
    else if ((typed.motion.scale.array() == 0).any())
        typed.error = ReadoutText::tr("A scale cannot be zero");
    else if (!context.engine.staysInRange(typed.motion))
        typed.error = ReadoutText::tr("The result is out of range");
    return typed;
}

QString describeLength(const ViewContext& context, double length, const Vec3& point) {
    const double pixel = std::abs(pixelSizeAt(context.camera(), point));
    const int decimals = int(std::clamp(std::ceil(-std::log10(pixel)) + 1, 3.0, 9.0));
    return formatOf(context, Quantity::Length).format(length, decimals);
}

QString describeMotion(const EditContext& context, const Grip& grip, const TypedEntry& entry) {
    const Session& session = *context.engine.session();
    const Motion& motion = session.displacement.motion();
    const auto shown = [&](double value, int decimals) {
        if (quantityOf(grip) == Quantity::Length && !entry.isActive())
            return describeLength(context, value, session.edit.pivot);
        return formatOf(context, quantityOf(grip)).format(value, entry.isActive() ? 9 : decimals);
    };
    const auto indices = grip.axisIndices();
    QStringList parts;
    if (grip.channel == RotateChannel) {
        parts.append((indices.size() == 1 ? axisName(indices[0]) + u' ' : QString()) +
                     shown(degrees(motion.rotation.angle()), 2));
    } else if (grip.channel == ScaleChannel && !grip.size && grip.axes == AllAxes &&
               !session.displacement.scalesUnevenly()) {
        parts.append(shown(motion.scale.x(), 3));
    } else {
        const Vec3 values = grip.channel == MoveChannel ? Vec3(grip.frame.conjugate() * motion.translation)
                                                        : motion.scale.cwiseProduct(grip.size.value_or(Vec3::Ones()));
        for (const int index : indices)
            parts.append(axisName(index) + u' ' + shown(values[index], 3));
    }
    // One object always scales along its local axes, so the space is not shown for a scale.
    const bool noted = grip.channel == MoveChannel || (grip.channel == RotateChannel && indices.size() == 1);
    return verbOf(grip) + u' ' + parts.join(u"  ") + (noted ? spaceNote(grip.space) : QString());
}

QString describeTyped(const EditContext& context, const Grip& grip, const TypedEntry& entry, const QString& error) {
    QStringList fields;
    for (int i = 0; i < (entry.isSingle() ? 1 : grip.fieldCount()); ++i)
        fields.append(entry.field(i) + (i == entry.current() ? QStringLiteral("|") : QString()));
    const QString typed = u'[' + fields.join(u"; ") + u']';
    return error.isEmpty() ? QStringLiteral("%1  %2").arg(describeMotion(context, grip, entry), typed)
                           : QStringLiteral("%1 %2  %3").arg(verbOf(grip), typed, error);
}

QString describeSnap(Snap::Kind kind) {
    switch (kind) {
    case Snap::Kind::Vertex: return ReadoutText::tr("Vertex");
    case Snap::Kind::Center: return ReadoutText::tr("Centre");
    case Snap::Kind::Midpoint: return ReadoutText::tr("Midpoint");
    case Snap::Kind::Edge: return ReadoutText::tr("Edge");
    case Snap::Kind::Face: return ReadoutText::tr("Face");
    case Snap::Kind::Grid: break;
    }
    return ReadoutText::tr("Grid");
}

QString describeKeys(const Bindings& bindings,
                     std::initializer_list<std::pair<std::initializer_list<Command>, QString>> hints) {
    QStringList parts;
    for (const auto& [commands, meaning] : hints) {
        QStringList keys;
        for (const Command command : commands)
            keys.append(bindings.keyText(command));
        keys.removeAll(QString());
        // Lines break between hints only.
        if (!keys.isEmpty() || commands.size() == 0)
            parts.append(QString(keys.isEmpty() ? meaning : keys.join(u' ') + QStringLiteral(": ") + meaning)
                             .replace(u' ', QChar::Nbsp));
    }
    return parts.join(u"     ");
}

}  // namespace grip3d
