#include "harness/Scenes.h"

#include "harness/Assembly.h"

#include <numbers>
#include <random>
#include <utility>

namespace grip3d::bench {
namespace {

constexpr double pi = std::numbers::pi;
constexpr Color subjectColor{1, 0.85F, 0.1F};
constexpr std::array<Color, 8> palette{{{0.85F, 0.3F, 0.25F},
                                        {0.9F, 0.55F, 0.2F},
                                        {0.45F, 0.75F, 0.3F},
                                        {0.2F, 0.7F, 0.65F},
                                        {0.3F, 0.5F, 0.9F},
                                        {0.6F, 0.4F, 0.85F},
                                        {0.85F, 0.45F, 0.65F},
                                        {0.75F, 0.75F, 0.75F}}};

// The standard fixes the engine's sequence, but neither the distributions' nor the order of a call's arguments.
class Random {
public:
    double between(double low, double high) { return low + (high - low) * std::ldexp(double(m_engine()), -32); }
    size_t below(size_t count) { return m_engine() % count; }
    Vec3 inCube() { return Vec3{between(-1, 1), between(-1, 1), between(-1, 1)}; }
    Eigen::Quaterniond rotation() {
        const Vec3 axis = inCube().normalized();
        return Eigen::Quaterniond(Eigen::AngleAxisd(between(0, 2 * pi), axis));
    }

private:
    std::mt19937 m_engine{1};
};

MeshData makeBox(double size) {
    MeshData mesh;
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {-1.0, 1.0}) {
            const Vec3 out = side * Vec3::Unit(axis);
            const Vec3 across = Vec3::Unit((axis + 1) % 3);
            const Vec3 along = out.cross(across);
            for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3})
                mesh.indices.push_back(std::uint32_t(mesh.vertices.size()) + corner);
            for (const auto& [u, v] : {std::pair(-1, -1), {1, -1}, {1, 1}, {-1, 1}})
                mesh.vertices.emplace_back((out + u * across + v * along) * size / 2);
        }
    }
    return mesh;
}

struct PebbleShape {
    std::uint32_t slices;
    std::uint32_t rings;
    Vec3 radii;
    Vec3 bumpFrequencies;
    double bumpHeight;
};

/// A closed, bumpy ellipsoid of 2 * slices * rings triangles.
MeshData makePebble(const PebbleShape& shape) {
    const std::uint32_t slices = shape.slices;
    const std::uint32_t rings = shape.rings;
    MeshData mesh;
    mesh.vertices.reserve(slices * rings + 2);
    mesh.indices.reserve(6 * slices * rings);
    const auto addVertex = [&](const Vec3& direction) {
        const double bump = (direction.cwiseProduct(shape.bumpFrequencies).array() + 1).sin().prod();
        mesh.vertices.emplace_back(direction.cwiseProduct(shape.radii) * (1 + shape.bumpHeight * bump));
    };
    for (std::uint32_t ring = 0; ring < rings; ++ring) {
        const double polar = pi * (ring + 1) / (rings + 1);
        for (std::uint32_t slice = 0; slice < slices; ++slice) {
            const double azimuth = 2 * pi * slice / slices;
            addVertex({std::sin(polar) * std::cos(azimuth), std::sin(polar) * std::sin(azimuth), std::cos(polar)});
        }
    }
    addVertex(Vec3::UnitZ());
    addVertex(-Vec3::UnitZ());

    const std::uint32_t northPole = slices * rings;
    const auto at = [&](std::uint32_t ring, std::uint32_t slice) { return ring * slices + slice % slices; };
    const auto addTriangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        mesh.indices.insert(mesh.indices.end(), {a, b, c});
    };
    for (std::uint32_t slice = 0; slice < slices; ++slice)
        addTriangle(northPole, at(0, slice), at(0, slice + 1));
    for (std::uint32_t ring = 0; ring + 1 < rings; ++ring) {
        for (std::uint32_t slice = 0; slice < slices; ++slice) {
            addTriangle(at(ring, slice), at(ring + 1, slice), at(ring + 1, slice + 1));
            addTriangle(at(ring, slice), at(ring + 1, slice + 1), at(ring, slice + 1));
        }
    }
    for (std::uint32_t slice = 0; slice < slices; ++slice)
        addTriangle(northPole + 1, at(rings - 1, slice + 1), at(rings - 1, slice));
    return mesh;
}

/// Objects of about unit size that do not touch, in a slab that suits a wide view.
std::vector<ObjectData> scatter(size_t count, Random& random) {
    constexpr double spacing = 2.5;
    constexpr double jitter = 0.35;
    constexpr double widthOverHeight = 4;
    const auto side = size_t(std::ceil(std::cbrt(widthOverHeight * double(count))));
    std::vector<ObjectData> objects(count);
    for (size_t i = 0; i < count; ++i) {
        const size_t row = i / side;
        const size_t layer = row / side;
        objects[i].color = palette[random.below(palette.size())];
        objects[i].position =
            spacing * Vec3(double(i % side), double(row % side), double(layer)) + jitter * random.inCube();
        objects[i].rotation = random.rotation();
    }
    return objects;
}

SceneData makeBoxes(size_t count, Random& random) {
    SceneData scene;
    scene.meshes.push_back(makeBox(1));
    scene.objects = scatter(count, random);
    return scene;
}

SceneData makePebbles(size_t count, Random& random) {
    SceneData scene;
    scene.objects = scatter(count, random);
    for (ObjectData& object : scene.objects) {
        object.mesh = std::uint32_t(scene.meshes.size());
        scene.meshes.push_back(makePebble({.slices = 25,
                                           .rings = 10,
                                           .radii = Vec3::Constant(0.6) + 0.15 * random.inCube(),
                                           .bumpFrequencies = 4 * random.inCube(),
                                           .bumpHeight = 0.2}));
    }
    return scene;
}

/// The corners of each object's own box, in world space.
template <typename Visit>
void forEachCorner(const SceneData& scene, std::span<const ObjectData> objects, Visit visit) {
    std::vector<Eigen::AlignedBox3d> boxes;
    boxes.reserve(scene.meshes.size());
    for (const MeshData& mesh : scene.meshes)
        boxes.push_back(mesh.bounds());
    for (const ObjectData& object : objects) {
        for (int corner = 0; corner < 8; ++corner)
            visit(object.placement() * boxes[object.mesh].corner(Eigen::AlignedBox3d::CornerType(corner)));
    }
}

Eigen::AlignedBox3d boundsOf(const SceneData& scene, std::span<const ObjectData> objects) {
    Eigen::AlignedBox3d bounds;
    forEachCorner(scene, objects, [&](const Vec3& corner) { bounds.extend(corner); });
    return bounds;
}

void addBoxAsSubject(SceneData& scene) {
    const double size = boundsOf(scene, scene.objects).diagonal().norm() / 40;
    scene.objects.push_back({.mesh = std::uint32_t(scene.meshes.size())});
    scene.meshes.push_back(makeBox(size));
}

SceneData makeBoulder() {
    SceneData scene;
    scene.meshes.push_back(makePebble(
        {.slices = 1000, .rings = 1000, .radii = {50, 40, 20}, .bumpFrequencies = {17, 13, 11}, .bumpHeight = 0.06}));
    scene.objects.push_back({.color = palette.back()});
    addBoxAsSubject(scene);
    return scene;
}

SceneData makeAssemblies(const std::filesystem::path& file, int copiesPerSide) {
    SceneData scene = readAssembly(file);
    const Vec3 pitch = 1.1 * boundsOf(scene, scene.objects).sizes();
    const std::vector<ObjectData> parts = std::exchange(scene.objects, {});
    for (int row = 0; row < copiesPerSide; ++row) {
        for (int column = 0; column < copiesPerSide; ++column) {
            for (ObjectData part : parts) {
                part.position += pitch.cwiseProduct(Vec3(column, row, 0));
                part.color = palette[part.mesh % palette.size()];
                scene.objects.push_back(part);
            }
        }
    }
    addBoxAsSubject(scene);
    return scene;
}

SceneData makeObjects(SceneKind kind, const std::filesystem::path& assembly, Random& random) {
    switch (kind) {
    case SceneKind::A: return makeBoxes(10'000, random);
    case SceneKind::A100: return makeBoxes(100'000, random);
    case SceneKind::B: return makePebbles(2'000, random);
    case SceneKind::C: return makeBoulder();
    case SceneKind::Step: return makeAssemblies(assembly, 12);
    case SceneKind::Assembly: break;
    }
    return makeAssemblies(assembly, 4);
}

void raiseSubject(SceneData& scene) {
    const Eigen::AlignedBox3d others = boundsOf(scene, std::span(scene.objects).first(scene.subject()));
    ObjectData& subject = scene.objects.back();
    subject.color = subjectColor;
    subject.position = others.center();
    subject.position.z() = others.max().z() + scene.meshes[subject.mesh].bounds().diagonal().norm();
}

/// As close as shows everything, with a margin for the turns of the orbit.
Viewpoint frameEverything(const SceneData& scene) {
    constexpr double margin = 1.1;
    const Eigen::AlignedBox3d bounds = boundsOf(scene, scene.objects);
    const Vec3 back = Vec3(0.4, -1, 0.7).normalized();
    const Vec3 right = Vec3::UnitZ().cross(back).normalized();
    const Vec3 up = back.cross(right);
    const double upSlope = std::tan(verticalFieldOfViewDegrees * pi / 360) / margin;
    const double rightSlope = upSlope * viewWidth / viewHeight;
    const double radius = bounds.diagonal().norm() / 2;
    double distance = 1.2 * radius;
    forEachCorner(scene, scene.objects, [&](const Vec3& corner) {
        const Vec3 offset = corner - bounds.center();
        const double needed = std::max(std::abs(offset.dot(right)) / rightSlope, std::abs(offset.dot(up)) / upSlope);
        distance = std::max(distance, offset.dot(back) + needed);
    });
    return {bounds.center() + distance * back, bounds.center(), distance - radius, distance + radius};
}

/// Most rays aim at a surface, as a user does, so that the median is that of a hit. The rest go anywhere.
std::vector<PickRay> makeRays(const SceneData& scene, Random& random) {
    constexpr size_t count = 2000;
    constexpr size_t raysPerStray = 8;
    const Viewpoint& view = scene.viewpoint;
    std::vector<PickRay> rays;
    for (size_t i = 1; i <= count; ++i) {
        const ObjectData& object = scene.objects[random.below(scene.subject())];
        const MeshData& mesh = scene.meshes[object.mesh];
        Vec3 aim = object.placement() * mesh.centroid(random.below(mesh.triangleCount()));
        if (i % raysPerStray == 0)
            aim = view.target + random.inCube() * (view.farDistance - view.nearDistance) / 3;
        rays.push_back({view.eye, (aim - view.eye).normalized()});
    }
    return rays;
}

}  // namespace

SceneData makeScene(SceneKind kind, const std::filesystem::path& assembly) {
    Random random;
    SceneData scene = makeObjects(kind, assembly, random);
    raiseSubject(scene);
    scene.viewpoint = frameEverything(scene);
    scene.rays = makeRays(scene, random);
    return scene;
}

}  // namespace grip3d::bench
