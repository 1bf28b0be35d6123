#include "render/TriangleCuller.h"

#include <QThread>
#include <bit>
#include <future>
#include <numeric>
#include <ranges>

namespace grip3d {
namespace {

using Objects = std::vector<StripCuller::Object>;

constexpr int mostStrips = 4;

// Moves the items that `suit` to `culled`.
template <typename Predicate>
Objects takeWhere(std::vector<DrawItem>& items, CulledItems& culled, const CullingView& view, Predicate suit) {
    Objects objects;
    objects.reserve(items.size());
    culled.items.reserve(items.size());
    std::erase_if(items, [&](const DrawItem& item) {
        const float error = suit(item) ? view.errorInPixels(item) : CullingView::largestErrorInPixels;
        if (!(error < CullingView::largestErrorInPixels))
            return false;
        objects.push_back({item, quint32(objects.size()), error});
        culled.items.push_back({item});
        return true;
    });
    return objects;
}

// Returns at most `count` upright strips, with about equal numbers of triangles.
std::vector<QRect> stripsOf(const CullingView& view, const Objects& objects, size_t count) {
    const QRect& area = view.view.staticArea;
    std::vector<size_t> work(size_t(area.width()), 0);
    for (const StripCuller::Object& object : objects) {
        const Instance& instance = view.table[object.item.slot];
        work[size_t(std::clamp(view.columnOf(instance.center) - area.x(), 0.0, area.width() - 1.0))] +=
            view.table.meshes()[instance.mesh].indices(object.item.level).size();
    }
    std::partial_sum(work.begin(), work.end(), work.begin());
    std::vector<QRect> strips;
    int left = 0;
    for (size_t i = 1; i <= count; ++i) {
        const int right =
            i == count ? area.width() : int(std::ranges::lower_bound(work, work.back() * i / count) - work.begin());
        if (right > left)
            strips.emplace_back(area.x() + left, area.y(), right - left, area.height());
        left = right;
    }
    return strips;
}

// Sorts coarsely, so that neighbours stay together.
Objects nearestFirst(const CullingView& view, const Objects& objects) {
    constexpr size_t bands = 64;
    std::vector<double> depths;
    depths.reserve(objects.size());
    for (const StripCuller::Object& object : objects) {
        const Instance& instance = view.table[object.item.slot];
        depths.push_back(view.forward.dot(instance.center - view.eye) - double(instance.radius));
    }
    const auto [least, most] = std::ranges::minmax(depths);
    const CornerTable byBand(bands, objects.size(), [&](size_t i) {
        return most > least ? size_t((depths[i] - least) / (most - least) * (bands - 1)) : 0;
    });
    Objects sorted;
    sorted.reserve(objects.size());
    for (size_t band = 0; band < bands; ++band) {
        for (const quint32 index : byBand.at(band))
            sorted.push_back(objects[index]);
    }
    return sorted;
}

}  // namespace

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
    const CullingView culling(table, view, *pattern, m_subpixel);
    Result result;
    Objects objects = takeWhere(surfaces, result.surfaces, culling, [&](const DrawItem& item) {
        return item.level != DrawItem::asDot && item.state.primitive == Primitive::Triangles && !item.state.isCut &&
               !table.meshes()[table[item.slot].mesh].isPainted();
    });
    if (objects.empty())
        return {};
    const Objects edged = takeWhere(edges, result.edges, culling, [](const DrawItem&) { return true; });
    const std::vector<QRect> areas = stripsOf(culling, objects, m_strips.size());
    objects = nearestFirst(culling, objects);
    const auto cull = [&](size_t strip) { m_strips[strip].cull(culling, areas[strip], objects, edged); };
    std::vector<std::future<void>> others;
    for (size_t strip = 1; strip < areas.size(); ++strip)
        others.push_back(std::async(cull, strip));
    cull(0);
    for (std::future<void>& other : others)
        other.get();
    collect(&StripCuller::triangles, result.surfaces);
    collect(&StripCuller::edges, result.edges);
    return result;
}

void TriangleCuller::collect(StripCuller::Seen StripCuller::* seen, CulledItems& culled) {
    for (const StripCuller& strip : m_strips) {
        for (const OcclusionBuffer::Candidate& each : strip.*seen)
            ++culled.items[each.owner].count;
    }
    quint32 total = 0;
    for (CulledItems::Item& item : culled.items)
        item.first = std::exchange(total, total + std::exchange(item.count, 0));
    culled.pieces.resize(total);
    for (StripCuller& strip : m_strips) {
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
