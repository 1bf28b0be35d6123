// TriangleIndex with Embree, which finds the triangle in floats. The distance is then solved in doubles.
#include "model/TriangleIndex.h"

#include "base/Background.h"

#if GRIP3D_EMBREE_VERSION >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

namespace grip3d {
namespace {

// The device is only Embree's allocator. It is never released, since background jobs may still be running at exit.
RTCDevice embreeDevice() {
    static RTCDevice device = rtcNewDevice(nullptr);
    return device;
}

}  // namespace

struct TriangleIndex::Tree {
    std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene{rtcNewScene(embreeDevice()), rtcReleaseScene};
};

TriangleIndex::TriangleIndex(const Surface& surface) : m_surface(surface), m_tree(std::make_unique<Tree>()) {
    RTCScene scene = m_tree->scene.get();
    // A compact scene of the default quality takes 36 bytes per triangle. The fastest build would take 90.
    rtcSetSceneFlags(scene, RTCSceneFlags(RTC_SCENE_FLAG_ROBUST | RTC_SCENE_FLAG_COMPACT));
    RTCGeometry geometry = rtcNewGeometry(embreeDevice(), RTC_GEOMETRY_TYPE_TRIANGLE);

    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, surface.vertices.data(), 0,
                               sizeof(SurfaceVertex), surface.vertices.size());
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, surface.indices.data(), 0,
                               3 * sizeof(quint32), surface.triangleCount());
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
    std::function<bool()> isCanceled = cancelTest();
    rtcSetSceneProgressMonitorFunction(
        scene, [](void* test, double) { return !(*static_cast<std::function<bool()>*>(test))(); }, &isCanceled);
    rtcCommitScene(scene);
    const RTCError error = rtcGetDeviceError(embreeDevice());
    stopIfCanceled();
    // The input is valid, so Embree fails only if it runs out of memory or threads.
    if (error != RTC_ERROR_NONE)
        throw std::bad_alloc();
}

TriangleIndex::~TriangleIndex() = default;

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
    rtcIntersect1(m_tree->scene.get(), &query);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(m_tree->scene.get(), &context, &query);
#endif
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;

    const auto [a, b, c] = m_surface.triangle(query.hit.primID);
    const Vec3 normal = (b - a).cross(c - a);
    const double rough = (skipped + double(query.ray.tfar)) * m_surface.radius / speed;
    const double exact = normal.dot(a - ray.origin) / normal.dot(ray.direction);
    // At a grazing angle, the ray may meet the triangle's plane far from the triangle.
    const double distance = std::abs(exact - rough) * speed < 1e-3 * m_surface.radius ? std::max(exact, 0.0) : rough;
    if (distance >= reach)
        return std::nullopt;
    return TriangleHit{distance, query.hit.primID};
}

}  // namespace grip3d
