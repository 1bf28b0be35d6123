#include "model/contact/ContactTree.h"

#include "geometry/Fitting.h"
#include "model/MeshData.h"

#include <algorithm>

namespace grip3d {
namespace {

void findInwardSteps(ContactTree& tree, const Surface& surface, double outward) {
    // For each vertex, the least-squares step along which every face, weighted by its angle there, sinks by one.
    std::vector<Mat3> squares(surface.weldedCount, Mat3::Zero());
    std::vector<Vec3> sums(surface.weldedCount, Vec3::Zero());
    for (const std::array<quint32, 3>& corners : tree.triangles) {
        const auto side = [&](size_t i) {
            return Vec3(tree.points[corners[(i + 1) % 3]] - tree.points[corners[i % 3]]);
        };
        const Vec3 normal = side(0).cross(side(1));
        const Vec3 unit = normal.normalized();
        // The normal of a sliver is rounding error.
        const double trust = std::min(1.0, 1e6 * normal.norm() / (side(0).squaredNorm() + side(1).squaredNorm()));
        for (size_t i = 0; i < 3 && trust > 0; ++i) {
            const double weight = trust * std::atan2(normal.norm(), -side(i).dot(side(i + 2)));
            squares[corners[i]] += unit * (unit.transpose() * weight);
            sums[corners[i]] += unit * weight;
        }
    }
    for (size_t i = 0; i < sums.size(); ++i) {
        const double weight = squares[i].trace();
        Vec3 step = weight > 1e-9 ? Vec3((squares[i] / weight + 1e-4 * Mat3::Identity()).inverse() * sums[i] / weight)
                                  : Vec3::Zero();
        step *= -outward * std::min(1.0, 0.999 * ContactTree::longestInward / step.norm());
        tree.inward.push_back(Triple<float>::of(step.cast<float>().eval()));
    }
}

void findHolesAndPins(ContactTree& tree, const Surface& surface, const Patches& patches) {
    std::vector<quint32> holeOf(patches.all.size(), Patches::none);
    for (size_t i = 0; i < patches.all.size(); ++i) {
        const auto& [shape, apothem] = patches.all[i];
        if (shape.isHole) {
            holeOf[i] = quint32(tree.holes.size());
            tree.holes.push_back({shape, apothem});
        } else if (shape.isRound()) {
            tree.pins.push_back(shape);
        }
    }
    tree.wideningOf.assign(tree.holes.empty() ? 0 : surface.weldedCount, ContactTree::noWidening);
    // Where a bore meets its countersink, the bore's widening counts.
    for (const AnalyticShape::Kind kind : {AnalyticShape::Kind::Cylinder, AnalyticShape::Kind::Cone}) {
        for (size_t corner = 0; corner < surface.indices.size() && !tree.holes.empty(); ++corner) {
            const quint32 patch = patches.ofTriangle[corner / 3], vertex = surface.welded(surface.indices[corner]);
            if (patch == Patches::none || holeOf[patch] == Patches::none || patches.all[patch].shape.kind != kind ||
                tree.wideningOf[vertex] != ContactTree::noWidening)
                continue;
            const auto& [shape, apothem] = patches.all[patch];
            const Vec3 offset = offsetFromAxis(shape, surface.points[vertex]) * (1 / apothem - 1);
            tree.wideningOf[vertex] = quint32(tree.widenings.size());
            tree.widenings.push_back({ContactTree::Vector::of(offset), holeOf[patch]});
        }
    }
}

class ContactTreeBuilder {
public:
    explicit ContactTreeBuilder(ContactTree& tree) : m_tree(tree) {
        for (const std::array<quint32, 3>& corners : tree.triangles) {
            const Vector a = at(corners[0]), b = at(corners[1]), c = at(corners[2]);
            const Vector sum = a + b + c;
            m_items.push_back({corners, {sum.x, sum.y, sum.z}, (b - a).cross(c - a)});
        }
        add(m_items);
        std::ranges::transform(m_items, tree.triangles.begin(), &Item::corners);
        tree.nodes.shrink_to_fit();
    }

private:
    using Vector = ContactTree::Vector;
    struct Item {
        std::array<quint32, 3> corners;
        std::array<double, 3> place;
        Vector normal;
    };

    Vector at(quint32 vertex) const { return Vector::of(m_tree.points[vertex]); }

    ContactTree::Volume volumeOf(std::span<const Item> items, const Vector& normal, double inset) const {
        Vector low{infinity, infinity, infinity}, high = low * -1;
        double lowest = infinity, highest = -infinity;
        const auto extend = [&](const Vector& point) {
            low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
            lowest = std::min(lowest, normal.dot(point));
            highest = std::max(highest, normal.dot(point));
        };
        for (const Item& item : items) {
            for (const quint32 vertex : item.corners) {
                const Vector point = m_tree.vertexAt(vertex, inset);
                extend(point);
                if (!m_tree.wideningOf.empty() && m_tree.wideningOf[vertex] != ContactTree::noWidening)
                    extend(point + m_tree.widenings[m_tree.wideningOf[vertex]].offset);
            }
        }
        return {(low + high) * 0.5, (high - low) * 0.5, normal, lowest, highest};
    }

    // Vertices move linearly with the inset, so the volumes at both ends of its range bound all between.
    ContactTree::Node nodeOf(std::span<const Item> items) const {
        Vector sum;
        for (const Item& item : items)
            sum = sum + item.normal;
        const Vector normal = sum.norm() > 0 ? sum.normalized() : Vector{1, 0, 0};
        const double inset = m_tree.largestInset;
        const ContactTree::Volume real = volumeOf(items, normal, 0), inner = volumeOf(items, normal, inset);
        const auto rateOf = [inset](const Vector& change) {
            return Triple<float>{float(change.x / inset), float(change.y / inset), float(change.z / inset)};
        };
        return {real, rateOf(inner.center - real.center), rateOf(inner.half - real.half),
                float((inner.low - real.low) / inset), float((inner.high - real.high) / inset)};
    }

    void add(std::span<Item> items) {
        const size_t index = m_tree.nodes.size();
        const Vector normal = m_tree.nodes.emplace_back(nodeOf(items)).volume.normal;
        // A leaf that bends round an edge would have no thin slab.
        const auto isAlong = [&](const Item& item) { return item.normal.dot(normal) >= 0.99 * item.normal.norm(); };
        if (items.size() == 1 || (items.size() <= 4 && std::ranges::all_of(items, isAlong))) {
            m_tree.nodes[index].first = quint32(items.data() - m_items.data());
            m_tree.nodes[index].count = quint32(items.size());
            return;
        }
        Bounds places;
        for (const Item& item : items)
            places.extend(Vec3(item.place.data()));
        const size_t axis = dominantIndex(places.sizes()), middle = items.size() / 2;
        std::ranges::nth_element(items, items.begin() + std::ptrdiff_t(middle), {},
                                 [axis](const Item& item) { return item.place[axis]; });
        add(items.first(middle));
        m_tree.nodes[index].first = quint32(m_tree.nodes.size());
        add(items.subspan(middle));
    }

    ContactTree& m_tree;
    std::vector<Item> m_items;
};

}  // namespace

ContactTree::ContactTree(const MeshData& mesh) : points(mesh.surface().points) {
    const Surface& surface = mesh.surface();
    for (size_t i = 0; i < surface.indices.size(); i += 3)
        triangles.push_back({surface.welded(surface.indices[i]), surface.welded(surface.indices[i + 1]),
                             surface.welded(surface.indices[i + 2])});

    const Solidity solidity(surface);
    const int outward = solidity.facing == Facing::Inward ? -1 : 1;
    solidSign = solidity.isSolid ? outward : 0;
    // An open shell may be inset towards a part inside it, whose own inset must then outweigh that.
    largestInset = relativeInset * surface.bounds.diagonal().norm() / (solidity.isSolid ? 1 : 4);
    if (solidity.isSolid)
        largestInset = std::min(largestInset, solidity.thickness / 4);
    findInwardSteps(*this, surface, solidity.isSheet ? 0 : outward);

    constexpr size_t mostShells = 64;
    const DisjointSets::Groups shells = surface.shells();
    for (quint32 vertex = 0; vertex < surface.weldedCount && shellVertices.size() < mostShells; ++vertex) {
        if (shells.ofItem[vertex] == shellVertices.size())
            shellVertices.push_back(vertex);
    }
    // The facets of a larger mesh are too fine to matter, and finding its holes would take seconds.
    constexpr size_t mostTrianglesWithHoles = 300'000;
    if (const Patches* patches =
            triangles.size() <= mostTrianglesWithHoles ? mesh.patches(MeshData::Patience::Waits) : nullptr)
        findHolesAndPins(*this, surface, *patches);
    const ContactTreeBuilder builder(*this);
}

}  // namespace grip3d
