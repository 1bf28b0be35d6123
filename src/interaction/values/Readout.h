#pragma once

#include "interaction/input/Contexts.h"
#include "interaction/tools/Grip.h"
#include "interaction/values/TypedEntry.h"

namespace grip3d {

Quantity quantityOf(const Grip& grip);

/// The motion that typed values describe, or the reason why they cannot be used.
struct TypedMotion {
    Motion motion;
    QString error;
};
/// What is not typed stays as it is in `untyped`.
TypedMotion typedMotion(const ViewContext& context, const Grip& grip, const TypedEntry& entry,
                        const Motion& untyped = {});

/// The numbers of a read-out.
struct Reading {
    struct Field {
        QString name;  // may be empty
        double value;
    };
    QString title;
    Quantity quantity;
    QList<Field> fields;
    Vec3 point;  // a length has enough decimals to resolve a pixel here
    QString note = {};
};
Reading readingOf(const Grip& grip, const Motion& motion, const Vec3& point);
Reading readingOf(const Gauge& gauge, const Vec3& values);

enum class Digits { ToSee, AsTyped };
QString describeField(const ViewContext& context, const Reading& reading, qsizetype field, Digits digits);
/// Puts the title, the names and the note round the `texts` of the fields.
QString joined(const Reading& reading, const QStringList& texts);
QString describe(const ViewContext& context, const Reading& reading, Digits digits = Digits::ToSee);

/// Returns a read-out such as "Move X 12.5 mm" for the edit in progress.
QString describeMotion(const EditContext& context, const Grip& grip);
/// Returns the read-out with the typed text, or the reason why that was refused.
QString describeTyped(const ViewContext& context, const Reading& reading, int fieldCount, const TypedEntry& entry,
                      const QString& error);
/// Formats `length` with enough decimals to resolve a pixel at `point`.
QString describeLength(const ViewContext& context, double length, const Vec3& point);
QString describeSnap(Snap::Kind kind);

/// A line of "key: what it does", without the commands that have no key. With touch controls it names no keys.
QString describeKeys(const ViewContext& context,
                     std::initializer_list<std::pair<std::initializer_list<Command>, QString>> hints);

}  // namespace grip3d
