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

}  // namespace

Quantity quantityOf(const Grip& grip) {
    if (grip.channel == RotateChannel)
        return Quantity::Angle;
    return grip.channel == MoveChannel || grip.size ? Quantity::Length : Quantity::Factor;
}

TypedMotion typedMotion(const ViewContext& context, const Grip& grip, const TypedEntry& entry, const Motion& untyped) {
    TypedMotion typed{untyped, {}};
    Motion& motion = typed.motion;
    std::array<std::optional<double>, 3> values;
    for (int i = 0; i < grip.fieldCount() && typed.error.isEmpty(); ++i) {
        if (!entry.field(i).isEmpty())
            values[i] = formatOf(context, quantityOf(grip)).parse(entry.field(i), &typed.error);
    }
    if (!typed.error.isEmpty())
        return typed;
    const auto indices = grip.axisIndices();
    if (grip.gauge) {
        const Vec3 now = grip.gauge->valuesAt(untyped);
        motion = grip.gauge->motionTo(
            {values[0].value_or(now.x()), values[1].value_or(now.y()), values[2].value_or(now.z())});
    } else if (grip.channel == RotateChannel) {
        const Camera camera = context.camera();
        const double first = values[0].transform(radians).value_or(untyped.rotation.angle());
        motion.rotation =
            grip.rotationAxis
                ? Eigen::AngleAxisd(first, *grip.rotationAxis)
                : fromRotationVector(camera.up() * first + camera.right() * radians(values[1].value_or(0)));
    } else {
        for (int i = 0; i < indices.size(); ++i) {
            const int field = grip.channel == ScaleChannel && entry.isSingle() ? 0 : i;
            const std::optional<double> value = values[field];
            const Vec3 axis = axisOf(grip.frame, indices[i]);
            if (value && grip.channel == MoveChannel)
                motion.translation = (motion.translation - axis * axis.dot(untyped.translation)) + axis * *value;
            else if (value)
                motion.scale[indices[i]] = *value / (grip.size ? (*grip.size)[indices[field]] : 1);
        }
    }
    if (grip.size && motion.scale.minCoeff() <= 0)
        typed.error = ReadoutText::tr("A size must be more than zero");
    else if ((motion.scale.array() == 0).any())
        typed.error = ReadoutText::tr("A scale cannot be zero");
    return typed;
}

QString describeLength(const ViewContext& context, double length, const Vec3& point) {
    const double pixel = std::abs(pixelSizeAt(context.camera(), point));
    const int decimals = int(std::clamp(std::ceil(-std::log10(pixel)) + 1, 3.0, 9.0));
    return formatOf(context, Quantity::Length).format(length, decimals);
}

Reading readingOf(const Gauge& gauge, const Vec3& values) {
    const Quantity quantity = gauge.channel() == MoveChannel     ? Quantity::Length
                              : gauge.channel() == RotateChannel ? Quantity::Angle
                                                                 : Quantity::Factor;
    Reading reading{gauge.title(), quantity, {}, gauge.pivot()};
    for (int i = 0; i < gauge.tracker().count(); ++i)
        reading.fields.append({gauge.names().value(i), values[i]});
    return reading;
}

Reading readingOf(const Grip& grip, const Motion& motion, const Vec3& point) {
    if (grip.gauge)
        return readingOf(*grip.gauge, grip.gauge->valuesAt(motion));
    const auto indices = grip.axisIndices();
    Reading reading{grip.size ? ReadoutText::tr("Size") : nameOf(grip.channel), quantityOf(grip), {}, point};
    if (grip.channel == RotateChannel) {
        reading.fields.append(
            {indices.size() == 1 ? axisName(indices[0]) : QString(), degrees(motion.rotation.angle())});
    } else if (grip.channel == ScaleChannel && !grip.size && grip.axes == AllAxes &&
               motion.scale == Vec3::Constant(motion.scale.x())) {
        reading.fields.append({QString(), motion.scale.x()});
    } else {
        const Vec3 values = grip.channel == MoveChannel ? Vec3(grip.frame.conjugate() * motion.translation)
                                                        : motion.scale.cwiseProduct(grip.size.value_or(Vec3::Ones()));
        for (const int index : indices)
            reading.fields.append({axisName(index), values[index]});
    }
    // One object always scales along its local axes, so the space is not shown for a scale.
    if (grip.channel == MoveChannel || (grip.channel == RotateChannel && indices.size() == 1))
        reading.note = spaceNote(grip.space);
    return reading;
}

QString describeField(const ViewContext& context, const Reading& reading, qsizetype field, Digits digits) {
    const double value = reading.fields[field].value;
    if (reading.quantity == Quantity::Length && digits == Digits::ToSee)
        return describeLength(context, value, reading.point);
    return formatOf(context, reading.quantity)
        .format(value, digits == Digits::AsTyped             ? 9
                       : reading.quantity == Quantity::Angle ? 2
                                                             : 3);
}

QString joined(const Reading& reading, const QStringList& texts) {
    const auto named = [](const QString& name, const QString& text) {
        return name.isEmpty() ? text : name + u' ' + text;
    };
    QStringList parts;
    for (qsizetype i = 0; i < texts.size(); ++i)
        parts.append(named(reading.fields[i].name, texts[i]));
    return named(reading.title, parts.join(u"  ")) + reading.note;
}

QString describe(const ViewContext& context, const Reading& reading, Digits digits) {
    QStringList texts;
    for (qsizetype i = 0; i < reading.fields.size(); ++i)
        texts.append(describeField(context, reading, i, digits));
    return joined(reading, texts);
}

QString describeMotion(const EditContext& context, const Grip& grip) {
    const Session& session = *context.engine.session();
    return describe(context, readingOf(grip, session.displacement.motion(), session.edit.pivot));
}

QString describeTyped(const ViewContext& context, const Reading& reading, int fieldCount, const TypedEntry& entry,
                      const QString& error) {
    QStringList fields;
    for (int i = 0; i < (entry.isSingle() ? 1 : fieldCount); ++i)
        fields.append(entry.field(i) + (i == entry.current() ? QStringLiteral("|") : QString()));
    const QString typed = u'[' + fields.join(u"; ") + u']';
    return error.isEmpty() ? QStringLiteral("%1  %2").arg(describe(context, reading, Digits::AsTyped), typed)
                           : QStringLiteral("%1 %2  %3").arg(reading.title, typed, error).trimmed();
}

QString describeSnap(Snap::Kind kind) {
    switch (kind) {
    case Snap::Kind::Vertex: return ReadoutText::tr("Vertex");
    case Snap::Kind::Center: return ReadoutText::tr("Centre");
    case Snap::Kind::Midpoint: return ReadoutText::tr("Midpoint");
    case Snap::Kind::Edge: return ReadoutText::tr("Edge");
    case Snap::Kind::Face: return ReadoutText::tr("Face");
    case Snap::Kind::Flush: return ReadoutText::tr("Flush");
    case Snap::Kind::Coaxial: return ReadoutText::tr("Coaxial");
    case Snap::Kind::Grid: break;
    }
    return ReadoutText::tr("Grid");
}

QString describeKeys(const ViewContext& context,
                     std::initializer_list<std::pair<std::initializer_list<Command>, QString>> hints) {
    QStringList parts;
    for (const auto& [commands, meaning] : hints) {
        QStringList keys;
        for (const Command command : commands)
            keys.append(context.settings.showsTouchControls() ? QString() : context.settings.bindings.keyText(command));
        keys.removeAll(QString());
        // Lines break between hints only.
        if (!keys.isEmpty() || commands.size() == 0)
            parts.append(QString(keys.isEmpty() ? meaning : keys.join(u' ') + QStringLiteral(": ") + meaning)
                             .replace(u' ', QChar::Nbsp));
    }
    return parts.join(u"     ");
}

}  // namespace grip3d
