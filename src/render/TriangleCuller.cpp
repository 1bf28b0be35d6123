#include "render/TriangleCuller.h"

#include "camera/Screen.h"

#include <QThread>
#include <bit>
#include <future>
#include <numeric>
#include <ranges>

namespace grip3d {
namespace {

// The error of the shader's floats, relative to the lengths that it works with.
constexpr double shaderRounding = 4e-7;
// An object whose vertices may be further off than this is drawn whole.
constexpr float largestErrorInPixels = 0.1F;
constexpr int mostStrips = 4;

// Edges are lifted towards the eye by less than this many pixels.
constexpr float edgeLift = 3;

inline OcclusionBuffer::Vertex inGrid(const Eigen::Matrix4f& placement, const SurfaceVertex& vertex) {
    const Eigen::Vector3f& at = vertex.position;
    const Eigen::Array4f point =
        placement.col(0) * at.x() + placement.col(1) * at.y() + placement.col(2) * at.z() + placement.col(3);
    // A point behind the eye becomes one that is too near.
    return point / std::max(point.w(), 1e-20F * point.z());
}

}  // namespace

/// What the strips of one view share.
class TriangleCuller::Job {
public:
    Job(const InstanceTable& table, const SceneView& view, OcclusionBuffer::SamplePattern pattern, double subpixel)
        : m_table(table), m_view(view), m_pattern(std::move(pattern)), m_subpixel(subpixel) {
        const Camera& camera = view.camera;
        const Mat4 clip = camera.projectionMatrix();
        m_toPixels.row(0) = view.pixels.width() / 2.0 * (clip.row(0) + clip.row(3));
        m_toPixels.row(1) = view.pixels.height() / 2.0 * (clip.row(1) + clip.row(3));
        // In perspective, nearness is the reciprocal of the depth. Either way, it is in units of the camera's distance.
        m_toPixels.row(2) = isPerspective(camera) ? Eigen::RowVector4d(0, 0, 0, camera.distance())
                                                  : Eigen::RowVector4d(0, 0, 1 / camera.distance(), 1);
        m_toPixels.row(3) = clip.row(3);
        // This changes no point, but keeps floats in range at any scale.
        m_toPixels /= isPerspective(camera) ? camera.distance() : 1;

        const auto nearnessAt = [&](double depth) {
            return (m_toPixels * Eigen::Vector4d(0, 0, -depth, 1)).hnormalized().z();
        };
        const double range = nearnessAt(camera.nearPlane()) - nearnessAt(camera.farPlane());
        m_nearPlane = float(nearnessAt(camera.nearPlane()) - 1e-4 * range);
        // Flush faces are lifted by less than a pixel.
        const double pixel = longPixelSide(camera) * camera.pixelSizeAt(camera.distance()) / camera.distance();
        m_tolerance = {0, float(isPerspective(camera) ? pixel : 0),
                       float(1e-6 * range + (isPerspective(camera) ? 0 : pixel))};
        m_toPixels.leftCols<3>() *= camera.orientation().conjugate().toRotationMatrix();
    }

    void reserve(size_t surfaces) {
        result.surfaces.items.reserve(surfaces);
        m_objects.reserve(surfaces);
    }
    // These return false if the object must be drawn whole.
    bool addSurface(const DrawItem& item) {
        const Instance& instance = m_table[item.slot];
        const StoredMesh& mesh = m_table.meshes()[instance.mesh];
        const float error = errorInPixels(item);
        if (item.level == DrawItem::asDot || item.state.primitive != Primitive::Triangles || item.state.isCut ||
            mesh.isPainted() || !(error < largestErrorInPixels))
            return false;
        result.surfaces.items.push_back({item});
        const Eigen::Vector4d center = m_toPixels * (instance.center - m_eye).homogeneous();
        m_objects.push_back({error, float(m_forward.dot(instance.center - m_eye)) - instance.radius,
                             float(center.x() / std::max(center.w(), 1e-9)), quint32(mesh.indices(item.level).size())});
        return true;
    }
    bool addEdges(const DrawItem& item) {
        const bool isPrecise = errorInPixels(item) < largestErrorInPixels;
        if (isPrecise)
            result.edges.items.push_back({item});
        return isPrecise;
    }

    /// Returns at most `count` strips with about equal numbers of triangles.
    std::vector<QRect> split(size_t count) const {
        const QRect& area = m_view.staticArea;
        std::vector<size_t> work(size_t(area.width()), 0);
        for (const Object& object : m_objects)
            work[size_t(std::clamp(object.x - float(area.x()), 0.0F, float(area.width() - 1)))] += object.indexCount;
        std::partial_sum(work.begin(), work.end(), work.begin());
        std::vector<QRect> strips;
        for (size_t i = 1, left = 0; i <= count; ++i) {
            const size_t right = i == count
                                     ? work.size()
                                     : size_t(std::ranges::lower_bound(work, work.back() * i / count) - work.begin());
            if (right > left)
                strips.emplace_back(area.x() + int(std::exchange(left, right)), area.y(), 0, area.height())
                    .setRight(area.x() + int(right) - 1);
        }
        return strips;
    }

    /// Sorts coarsely, so that neighbours stay together.
    void sortNearestFirst() {
        constexpr size_t bands = 64;
        const auto [least, most] = std::ranges::minmax(m_objects | std::views::transform(&Object::nearestDepth));
        const CornerTable byBand(bands, m_objects.size(), [&](size_t i) {
            return most > least ? size_t((m_objects[i].nearestDepth - least) / (most - least) * (bands - 1)) : 0;
        });
        for (size_t band = 0; band < bands; ++band)
            m_order.insert(m_order.end(), byBand.at(band).begin(), byBand.at(band).end());
    }

    void cull(Strip& strip) const {
        const QRect& area = strip.area;
        const auto samples = double(m_pattern.size());
        Mat4 toGrid = m_toPixels;
        toGrid.row(0) = samples * toGrid.row(0) - (samples * area.x() + 0.5) * toGrid.row(3);
        toGrid.row(1) = samples * toGrid.row(1) - (samples * area.y() + 0.5) * toGrid.row(3);
        const Mat4 sides = sidesOf<double>(area, toGrid);
        const Eigen::Matrix<float, 4, 3> linear = toGrid.leftCols<3>().cast<float>();

        const auto placementOf = [&](Slot slot) -> std::optional<Eigen::Matrix4f> {
            const Eigen::Vector4d center = (m_table[slot].center - m_eye).homogeneous();
            if ((sides * center).minCoeff() < -double(m_table[slot].radius))
                return std::nullopt;
            return (Eigen::Matrix4f() << linear * m_table.axesOf(slot), (toGrid * center).cast<float>()).finished();
        };

        strip.buffer.reset(area.size(), m_pattern, m_nearPlane);
        for (const quint32 owner : m_order) {
            if (const auto placement = placementOf(result.surfaces.items[owner].slot))
                cullSurface(owner, *placement, strip);
        }
        strip.projected = std::vector<OcclusionBuffer::Vertex>();
        strip.triangles = strip.buffer.finish();
        for (quint32 owner = 0; owner < result.edges.items.size(); ++owner) {
            const DrawItem& item = result.edges.items[owner];
            if (const auto placement = placementOf(item.slot))
                cullEdges(owner, *placement, strip);
        }
    }

    Result result;

private:
    struct Object {
        float errorInPixels, nearestDepth, x;
        quint32 indexCount;
    };

    float errorInPixels(const DrawItem& item) const {
        const Instance& instance = m_table[item.slot];
        const auto radius = double(instance.radius);
        const double pixelsPerUnit =
            std::min(m_view.look.pixelRatio / (double(item.pixelSize) * radius), m_mostPixelsPerUnit);
        return float(m_subpixel / 2 + shaderRounding * (((instance.center - m_origin).norm() + radius) * pixelsPerUnit +
                                                        m_view.pixels.width()));
    }

    void cullSurface(quint32 owner, const Eigen::Matrix4f placement, Strip& strip) const {
        const DrawItem& item = result.surfaces.items[owner];
        const StoredMesh& mesh = m_table.meshes()[m_table[item.slot].mesh];
        const std::span<const SurfaceVertex> vertices = mesh.data->drawnVertices();
        const std::span<const quint32> indices = mesh.indices(item.level);
        if (item.level == 0 && mesh.data->runBounds())
            return cullRuns(owner, placement, strip);
        if (strip.projected.size() < vertices.size())
            strip.projected.resize(vertices.size());
        const std::span projected(strip.projected);
        Eigen::Array4f low = Eigen::Array4f::Constant(std::numeric_limits<float>::max()), high = -low;
        const auto project = [&](quint32 index) {
            const Eigen::Array4f point = projected[index] = inGrid(placement, vertices[index]);
            low = low.min(point);
            high = high.max(point);
        };
        // A coarse level of detail uses few of the vertices.
        if (indices.size() < vertices.size())
            std::ranges::for_each(indices, project);
        else
            std::ranges::for_each(std::views::iota(0U, quint32(vertices.size())), project);
        if (!strip.buffer.hides(low, high, toleranceOf(owner)))
            strip.buffer.add({owner, 0}, projected, indices, item.state.cullFace, toleranceOf(owner));
    }

    void cullRuns(quint32 owner, const Eigen::Matrix4f& placement, Strip& strip) const {
        constexpr size_t cornersPerRun = 3 * RunBounds::trianglesPerRun;
        const DrawItem& item = result.surfaces.items[owner];
        const MeshData& mesh = *m_table.meshes()[m_table[item.slot].mesh].data;
        const Mat3 axes = m_table.axesOf(item.slot).cast<double>();
        const Vec3 eye = isPerspective(m_view.camera) ? Vec3(axes.inverse() * (m_eye - m_table[item.slot].center))
                                                      : Vec3(-1e6 * (axes.inverse() * m_forward).normalized());
        const float side = item.state.cullFace == CullFace::Neither                              ? 0
                           : (item.state.cullFace == CullFace::Back) == (axes.determinant() > 0) ? 1
                                                                                                 : -1;
        const Eigen::Matrix4f sides = sidesOf(strip.area, placement);

        std::array<OcclusionBuffer::Vertex, cornersPerRun> projected;
        std::array<quint32, cornersPerRun> corners{};
        std::iota(corners.begin(), corners.end(), 0);
        const std::span<const quint32> indices = mesh.drawnIndices();
        for (size_t first = 0; first < indices.size(); first += cornersPerRun) {
            const RunBounds::Run& run = mesh.runBounds()->runs[first / cornersPerRun];
            if ((sides * run.center.homogeneous()).minCoeff() < -run.radius ||
                run.facesAwayFrom(eye.cast<float>(), side))
                continue;
            const size_t count = std::min(cornersPerRun, indices.size() - first);
            std::ranges::transform(indices.subspan(first, count), projected.begin(),
                                   [&, vertices = mesh.drawnVertices().data()](quint32 index) {
                                       return inGrid(placement, vertices[index]);
                                   });
            strip.buffer.add({owner, quint32(first / 3)}, projected, std::span(corners).first(count),
                             item.state.cullFace, toleranceOf(owner));
        }
    }

    OcclusionBuffer::Tolerance toleranceOf(quint32 owner) const {
        return {m_objects[owner].errorInPixels * float(m_pattern.size()), m_tolerance.relativeNearness,
                m_tolerance.nearness};
    }

    // The four planes around a strip, as rows, in the coordinates that `toGrid` maps from.
    template <typename Scalar>
    Eigen::Matrix4<Scalar> sidesOf(const QRect& area, const Eigen::Matrix4<Scalar>& toGrid) const {
        // Edges reach past an object's bounds.
        const double margin = 2 * std::max(m_view.look.pixelRatio, 1.0);
        const auto line = [&](double pixels) { return Scalar(pixels * double(m_pattern.size())) * toGrid.row(3); };
        Eigen::Matrix4<Scalar> sides;
        sides << toGrid.row(0) + line(margin), line(area.width() + margin) - toGrid.row(0),
            toGrid.row(1) + line(margin), line(area.height() + margin) - toGrid.row(1);
        return sides.array().colwise() / sides.template leftCols<3>().rowwise().norm().array();
    }

    void cullEdges(quint32 owner, const Eigen::Matrix4f& placement, Strip& strip) const {
        const DrawItem& item = result.edges.items[owner];
        const std::span<const SurfaceVertex> ends =
            m_table.meshes()[m_table[item.slot].mesh].edges->verticesOf(item.level);
        const auto reach = float(0.75 * std::max(m_view.look.pixelRatio, 1.0)) + largestErrorInPixels;
        const OcclusionBuffer::Tolerance tolerance{
            reach * float(m_pattern.size()), edgeLift * m_tolerance.relativeNearness, edgeLift * m_tolerance.nearness};
        for (quint32 edge = 0; edge < ends.size() / 2; ++edge) {
            if (!strip.buffer.hidesLine(inGrid(placement, ends[2 * size_t(edge)]),
                                        inGrid(placement, ends[2 * size_t(edge) + 1]), tolerance))
                strip.edges.push_back({owner, edge});
        }
    }

    const InstanceTable& m_table;
    const SceneView& m_view;
    OcclusionBuffer::SamplePattern m_pattern;
    double m_subpixel;
    Vec3 m_eye = m_view.camera.eye(), m_forward = m_view.camera.forward(), m_origin = viewOrigin(m_view.camera);
    double m_mostPixelsPerUnit =
        m_view.look.pixelRatio / (m_view.camera.pixelSizeAt(m_view.camera.nearPlane()) * shortPixelSide(m_view.camera));
    Mat4 m_toPixels;  // from an offset from the eye
    float m_nearPlane;
    OcclusionBuffer::Tolerance m_tolerance{};
    std::vector<Object> m_objects;  // for each of the items
    std::vector<quint32> m_order;
};

TriangleCuller::TriangleCuller(Gl& gl)
    : m_gl(gl),
      m_subpixel(std::ldexp(1.0, -integerOf(gl, GL_SUBPIXEL_BITS))),
      m_strips(isSoftware(gl) && !qEnvironmentVariableIsSet("GRIP3D_NO_TRIANGLE_CULLING")
                   ? size_t(std::min(QThread::idealThreadCount(), mostStrips))
                   : 0) {}

std::optional<OcclusionBuffer::SamplePattern> TriangleCuller::samplePattern() const {
    const int samples = std::max(integerOf(m_gl, GL_SAMPLES), 1);
    if (samples == 1)
        return OcclusionBuffer::SamplePattern{0};
    if (QOpenGLContext::currentContext()->isOpenGLES() || !std::has_single_bit(uint(samples)))
        return std::nullopt;
    OcclusionBuffer::SamplePattern pattern(size_t(samples), -1);
    for (int i = 0; i < samples; ++i) {
        Eigen::Array2f position(-1, -1);
        m_gl.glGetMultisamplefv(GL_SAMPLE_POSITION, GLuint(i), position.data());
        const Eigen::Array2f cell = position * float(samples) - 0.5F;
        if ((cell != cell.round() || cell < 0 || cell >= float(samples)).any())
            return std::nullopt;
        pattern[size_t(cell.y())] = int(cell.x());
    }
    return std::ranges::contains(pattern, -1) ? std::nullopt : std::optional(pattern);
}

TriangleCuller::Result TriangleCuller::take(std::vector<DrawItem>& surfaces, std::vector<DrawItem>& edges,
                                            const InstanceTable& table, const SceneView& view) {
    const std::optional<OcclusionBuffer::SamplePattern> pattern = m_strips.empty() ? std::nullopt : samplePattern();
    if (!pattern)
        return {};
    Job job(table, view, *pattern, m_subpixel);
    job.reserve(surfaces.size());
    if (std::erase_if(surfaces, [&](const DrawItem& item) { return job.addSurface(item); }) == 0)
        return {};
    std::erase_if(edges, [&](const DrawItem& item) { return job.addEdges(item); });
    job.sortNearestFirst();
    const std::vector<QRect> areas = job.split(m_strips.size());
    for (size_t i = 0; i < areas.size(); ++i)
        m_strips[i].area = areas[i];
    std::vector<std::future<void>> others;
    for (Strip& strip : std::span(m_strips).subspan(1, areas.size() - 1))
        others.push_back(std::async([&] { job.cull(strip); }));
    job.cull(m_strips.front());
    for (std::future<void>& other : others)
        other.get();
    collect(&Strip::triangles, job.result.surfaces);
    collect(&Strip::edges, job.result.edges);
    return std::move(job.result);
}

void TriangleCuller::collect(Seen Strip::* seen, CulledItems& culled) {
    for (const Strip& strip : m_strips) {
        for (const OcclusionBuffer::Candidate& each : strip.*seen)
            ++culled.items[each.owner].count;
    }
    quint32 total = 0;
    for (CulledItems::Item& item : culled.items)
        item.first = std::exchange(total, total + std::exchange(item.count, 0));
    culled.pieces.resize(total);
    for (Strip& strip : m_strips) {
        for (const auto& [owner, piece] : std::exchange(strip.*seen, {}))
            culled.pieces[culled.items[owner].first + culled.items[owner].count++] = piece;
    }
    std::erase_if(culled.items, [](const CulledItems::Item& item) { return item.count == 0; });
    for (CulledItems::Item& item : culled.items) {
        // The order decides between triangles that are flush. Each strip has given its part in order.
        const auto begin = culled.pieces.begin() + item.first, end = begin + item.count;
        for (auto middle = std::is_sorted_until(begin, end); middle != end; middle = std::is_sorted_until(begin, end))
            std::inplace_merge(begin, middle, std::is_sorted_until(middle, end));
        item.count = quint32(std::unique(begin, end) - begin);
    }
}

}  // namespace grip3d
