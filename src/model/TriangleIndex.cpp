#include "model/TriangleIndex.h"

#include "geometry/Triple.h"

#if GRIP3D_EMBREE_VERSION >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

namespace grip3d {
namespace {

// A device is Embree's allocator and holds nothing of ours. It lasts until exit, since jobs may still be running.
RTCDevice embreeDevice() {
    static RTCDevice device = rtcNewDevice(nullptr);
    return device;
}

}  // namespace

std::optional<TriangleHit> castAtTriangles(const Surface& surface, size_t begin, size_t end, const Ray& ray,
                                           double reach) {
    // A little overlap keeps a ray from slipping between neighbours.
    constexpr double overlap = 1e-9;
    std::optional<TriangleHit> nearest;
    using Vector = Triple<double>;
    const Vector origin = Vector::of(ray.origin);
    const Vector direction = Vector::of(ray.direction);
    for (size_t i = begin; i < end; ++i) {
        const auto corner = [&](size_t which) { return Vector::of(surface.corner(i, which)); };
        const Vector first = corner(1) - corner(0);
        const Vector second = corner(2) - corner(0);
        const Vector offset = origin - corner(0);
        const Vector across = direction.cross(second);
        // Most triangles fail here, before the division.
        const double determinant = first.dot(across);
        if (!(std::abs(2 * offset.dot(across) - determinant) <= (1 + 2 * overlap) * std::abs(determinant)))
            continue;
        const double inverse = 1 / determinant;
        const double u = offset.dot(across) * inverse;
        const Vector lever = offset.cross(first);
        const Vector normal = first.cross(second);
        const double v = direction.dot(lever) * inverse;
        const double distance = second.dot(lever) * inverse;
        if (v >= -overlap && u + v <= 1 + overlap && distance >= 0 && distance < reach && normal.dot(normal) > 0) {
            reach = distance;
            nearest = {distance, quint32(i)};
        }
    }
    return nearest;
}

TriangleRuns::TriangleRuns(const Surface& surface)
    : m_surface(surface), m_length(std::clamp<size_t>(surface.triangleCount() / 256, 8, 128)) {
    std::vector<Bvh::Entry> entries;
    for (size_t begin = 0; begin < surface.indices.size(); begin += 3 * m_length) {
        Bounds box;
        for (size_t i = begin; i < std::min(begin + 3 * m_length, surface.indices.size()); ++i)
            box.extend(surface.points[surface.indices[i]]);
        entries.push_back({quint32(entries.size()), inflated(box, 1e-6 * surface.radius)});
    }
    m_tree.build(entries);
}

std::optional<TriangleHit> TriangleRuns::cast(const Ray& ray, double reach) const {
    std::optional<TriangleHit> nearest;
    m_tree.cast(ray, reach, [&](size_t run) {
        const size_t end = std::min((run + 1) * m_length, m_surface.triangleCount());
        if (const auto hit = castAtTriangles(m_surface, run * m_length, end, ray, reach)) {
            nearest = hit;
            reach = hit->distance;
        }
    });
    return nearest;
}

TriangleIndex::TriangleIndex(const Surface& surface) : m_surface(surface), m_scene(rtcNewScene(embreeDevice())) {
    // Compact, and of the default quality, it takes 36 bytes a triangle. The quickest build takes 90.
    rtcSetSceneFlags(m_scene, RTCSceneFlags(RTC_SCENE_FLAG_ROBUST | RTC_SCENE_FLAG_COMPACT));
    RTCGeometry geometry = rtcNewGeometry(embreeDevice(), RTC_GEOMETRY_TYPE_TRIANGLE);

    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, surface.vertices.data(), 0,
                               sizeof(SurfaceVertex), surface.vertices.size());
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, surface.indices.data(), 0,
                               3 * sizeof(quint32), surface.triangleCount());
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(m_scene, geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(m_scene);
    // The input is valid, so Embree fails only for want of memory or threads.
    if (rtcGetDeviceError(embreeDevice()) != RTC_ERROR_NONE) {
        rtcReleaseScene(m_scene);
        throw std::bad_alloc();
    }
}

TriangleIndex::~TriangleIndex() {
    rtcReleaseScene(m_scene);
}

std::optional<TriangleHit> TriangleIndex::cast(const Ray& ray, double reach) const {
    // Floats are enough once the ray starts just outside the mesh.
    const double speed = ray.direction.norm();
    const Vec3 direction = ray.direction / speed;
    const Vec3 offset = (ray.origin - m_surface.bounds.center()) / m_surface.radius;
    const double skipped = std::max(0.0, -offset.dot(direction) - 1.01);
    const Vec3 start = offset + direction * skipped;
    if (!(start.squaredNorm() < 4))
        return std::nullopt;

    RTCRayHit query{};
    query.ray.org_x = float(start.x());
    query.ray.org_y = float(start.y());
    query.ray.org_z = float(start.z());
    query.ray.dir_x = float(direction.x());
    query.ray.dir_y = float(direction.y());
    query.ray.dir_z = float(direction.z());
    query.ray.tfar = 4;
    query.ray.mask = ~0U;
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if RTC_VERSION_MAJOR >= 4
    rtcIntersect1(m_scene, &query);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(m_scene, &context, &query);
#endif
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;

    const auto [a, b, c] = m_surface.triangle(query.hit.primID);
    const Vec3 normal = (b - a).cross(c - a);
    const double rough = (skipped + double(query.ray.tfar)) * m_surface.radius / speed;
    const double exact = normal.dot(a - ray.origin) / normal.dot(ray.direction);
    // At a grazing angle the plane is met far from the triangle.
    const double distance = std::abs(exact - rough) * speed < 1e-3 * m_surface.radius ? std::max(exact, 0.0) : rough;
    if (distance >= reach)
        return std::nullopt;
    return TriangleHit{distance, query.hit.primID};
}

}  // namespace grip3d
