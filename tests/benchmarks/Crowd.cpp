#include "benchmarks/Crowd.h"

namespace grip3d::test {

Crowd::Crowd(qsizetype count) : m_count(count) {
    fill();
}

void Crowd::fill() {
    Dice dice(1);
    const auto side = qsizetype(std::ceil(std::cbrt(double(m_count))));
    boxes.clear();
    for (qsizetype i = 0; i < m_count; ++i) {
        const qsizetype row = i / side;
        const qsizetype layer = row / side;
        boxes.append(
            scene.add(cube, {2.5 * Vec(double(i % side), double(row % side), double(layer)), dice.rotation()}));
    }
    widget.fitAll();
}

void Crowd::lockMovesAlongZ() {
    Limits limits;
    limits.lockedMove = ZAxis;
    for (const ObjectId box : std::as_const(boxes))
        scene.setLimits(box, limits);
}

}  // namespace grip3d::test
