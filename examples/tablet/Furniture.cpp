#include "Furniture.h"

#include <QCoreApplication>

namespace {

// Merges shapes into one mesh, so that touching any part of a piece grabs all of it.
class MeshJoiner {
public:
    /// Adds @p shape with the centre of its underside at @p foot.
    MeshJoiner& add(const grip3d::Mesh& shape, const Eigen::Vector3d& foot) {
        const Eigen::Vector3d offset = foot - shape.bounds().min().z() * Eigen::Vector3d::UnitZ();
        for (const quint32 index : shape.indices())
            m_indices.push_back(index + quint32(m_vertices.size()));
        for (const Eigen::Vector3d& vertex : shape.vertices())
            m_vertices.emplace_back(vertex + offset);
        return *this;
    }
    MeshJoiner& box(const Eigen::Vector3d& size, const Eigen::Vector3d& foot) {
        return add(grip3d::Mesh::box(size), foot);
    }
    /// Adds a box, and its mirror image on the other side of the piece.
    MeshJoiner& pair(const Eigen::Vector3d& size, const Eigen::Vector3d& foot) {
        return box(size, foot).box(size, {-foot.x(), foot.y(), foot.z()});
    }
    MeshJoiner& legs(double height, double x, double y) {
        return pair({5, 5, height}, {x, y, 0}).pair({5, 5, height}, {x, -y, 0});
    }
    grip3d::Mesh mesh() const { return grip3d::Mesh::fromTriangles(m_vertices, m_indices); }

private:
    std::vector<Eigen::Vector3d> m_vertices;
    std::vector<quint32> m_indices;
};

grip3d::Mesh couch(int seats) {
    constexpr double seatWidth = 60;
    const double half = seats * seatWidth / 2;
    MeshJoiner joiner;
    joiner.legs(10, half + 5, 35).box({2 * half, 86, 20}, {0, 0, 10}).pair({16, 90, 52}, {half + 8, 0, 10});
    for (int seat = 0; seat < seats; ++seat) {
        const double x = (seat + 0.5) * seatWidth - half;
        joiner.box({seatWidth - 3, 66, 14}, {x, -12, 30}).box({seatWidth - 3, 20, 54}, {x, 33, 30});
    }
    return joiner.mesh();
}

grip3d::Mesh table() {
    return MeshJoiner().legs(70, 62, 34).box({140, 85, 5}, {0, 0, 70}).mesh();
}

grip3d::Mesh chair() {
    MeshJoiner joiner;
    joiner.legs(42, 19, 19).box({46, 46, 4}, {0, 0, 42});
    return joiner.pair({5, 5, 20}, {19, 19, 46}).box({46, 6, 22}, {0, 19, 66}).mesh();
}

grip3d::Mesh bed() {
    MeshJoiner joiner;
    joiner.legs(12, 68, 92).box({150, 200, 18}, {0, 0, 12}).box({150, 6, 90}, {0, 103, 0});
    return joiner.box({140, 192, 18}, {0, 0, 30}).pair({56, 36, 10}, {34, 72, 48}).mesh();
}

grip3d::Mesh shelf() {
    MeshJoiner joiner;
    joiner.pair({3, 36, 170}, {58.5, 0, 0}).box({114, 2, 170}, {0, 17, 0});
    for (int board = 0; board < 5; ++board)
        joiner.box({114, 34, 3}, {0, -1, 7.0 + 40 * board});
    return joiner.mesh();
}

grip3d::Mesh lamp() {
    using grip3d::Mesh;
    MeshJoiner joiner;
    joiner.add(Mesh::cylinder(17, 3), {0, 0, 0}).add(Mesh::cylinder(2, 125), {0, 0, 3});
    return joiner.add(Mesh::cylinder(23, 32), {0, 0, 128}).mesh();
}

}  // namespace

Furniture Furniture::of(Kind kind) {
    switch (kind) {
    case Kind::Sofa: return {QCoreApplication::translate("Furniture", "Sofa"), QColor(0x4f86b3), couch(3)};
    case Kind::Armchair: return {QCoreApplication::translate("Furniture", "Armchair"), QColor(0x5fa08a), couch(1)};
    case Kind::Table: return {QCoreApplication::translate("Furniture", "Table"), QColor(0xa4703f), table()};
    case Kind::Chair: return {QCoreApplication::translate("Furniture", "Chair"), QColor(0xbf5f52), chair()};
    case Kind::Bed: return {QCoreApplication::translate("Furniture", "Bed"), QColor(0x9a8bc2), bed()};
    case Kind::Shelf: return {QCoreApplication::translate("Furniture", "Shelf"), QColor(0x8a6848), shelf()};
    case Kind::Lamp: return {QCoreApplication::translate("Furniture", "Lamp"), QColor(0xf0cf6b), lamp()};
    }
    Q_UNREACHABLE();
}
