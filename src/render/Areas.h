// The parts of a scene, and of a picture, that have changed. They are kept apart while they are few, so that two small
// changes in opposite corners do not cost a whole frame.
#pragma once

#include "geometry/Math.h"

#include <QRect>
#include <QVarLengthArray>

namespace grip3d {

/// Boxes that together hold all that were added.
class Volumes {
public:
    void add(const Bounds& box) {
        if (m_boxes.size() < most)
            m_boxes.append(box);
        else
            m_boxes.last().extend(box);
    }
    const Bounds* begin() const { return m_boxes.begin(); }
    const Bounds* end() const { return m_boxes.end(); }

private:
    static constexpr int most = 32;
    QVarLengthArray<Bounds, most> m_boxes;
};

/// Rectangles that do not overlap, and together cover all that were added.
class Areas {
public:
    Areas() = default;
    explicit Areas(const QRect& area) { add(area); }

    void add(QRect area) {
        const auto isAbsorbed = [&](const QRect& each) {
            const bool overlaps = each.intersects(area) || m_areas.size() == most;
            area = overlaps ? area | each : area;
            return overlaps;
        };
        if (area.isEmpty())
            return;
        while (m_areas.removeIf(isAbsorbed) > 0) {
        }
        m_areas.append(area);
    }
    void add(const Areas& others) {
        for (const QRect& area : others)
            add(area);
    }

    qsizetype count() const { return m_areas.size(); }
    bool isEmpty() const { return m_areas.isEmpty(); }
    QRect bounds() const { return std::ranges::fold_left(m_areas, QRect(), std::bit_or()); }
    qint64 pixelCount() const {
        return std::ranges::fold_left(
            m_areas, 0LL, [](qint64 sum, const QRect& each) { return sum + qint64(each.width()) * each.height(); });
    }
    const QRect* begin() const { return m_areas.begin(); }
    const QRect* end() const { return m_areas.end(); }

private:
    static constexpr int most = 8;
    QVarLengthArray<QRect, most> m_areas;
};

}  // namespace grip3d
