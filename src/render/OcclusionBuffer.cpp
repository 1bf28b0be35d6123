// The loops here are short and their lengths are random, so a mispredicted branch costs more than the arithmetic. They
// work on four lanes, and use min() and max() in place of conditions.
#include "render/OcclusionBuffer.h"

#include <bit>

namespace grip3d {
namespace {

constexpr float farthest = -1e12F;
// A value that is multiplied by this is beyond any coordinate or nearness, on the side of its sign.
constexpr float huge = 1e30F;
// Beyond this, floats are too coarse for a triangle's edges.
constexpr float largestTriangle = 8192;
constexpr size_t mostClaimsOfATriangle = 32;

}  // namespace

struct OcclusionBuffer::Triangle {
    Cells from, to;  // the samples within its bounding box
    const Vertex *a, *b, *c;
    float doubleArea, nearest;
    quint32 number;
};

void OcclusionBuffer::reset(QSize pixels, const SamplePattern& pattern, float nearPlane) {
    m_columns.clear();
    for (size_t row = 0; row < pattern.size() + 4; ++row)
        m_columns.push_back(float(pattern[row % pattern.size()]));
    m_shift = std::countr_zero(pattern.size());
    m_width = pixels.width();
    m_end = Vertex(float(pixels.width() << m_shift), float(pixels.height() << m_shift), 0, 0);
    m_nearPlane = nearPlane;
    m_nearness.assign(size_t(m_width) * size_t(pixels.height()) * pattern.size() + 4, farthest);
    m_candidates.clear();
    m_accepted.clear();
    m_claimCount = 0;
}

inline std::pair<OcclusionBuffer::Cells, OcclusionBuffer::Cells> OcclusionBuffer::samplesIn(const Vertex& low,
                                                                                            const Vertex& high,
                                                                                            float error) const {
    return {Lanes((low + (1 - error)).max(0).min(m_end)).cast<int>(),
            Lanes((high + (1 + error)).max(0).min(m_end)).cast<int>()};
}

inline bool OcclusionBuffer::isNearerThroughout(const Cells& from, const Cells& to, float nearness) const {
    const int end = ((to.x() - 1) >> m_shift) + 1;
    for (int pixel = from.x() >> m_shift; pixel < end; pixel += 4) {
        Lanes least = Lanes::Constant(huge);
        for (int row = from.y(); row < to.y(); ++row)
            least = least.min(Lanes::Map(&m_nearness[size_t(row) * size_t(m_width) + size_t(pixel)]));
        if (least.max((float(pixel - end) + Lanes(0.5F, 1.5F, 2.5F, 3.5F)) * huge).minCoeff() <= nearness)
            return false;
    }
    return true;
}

bool OcclusionBuffer::hides(const Vertex& low, const Vertex& high, const Tolerance& tolerance) const {
    if (high.z() > m_nearPlane)
        return false;
    const auto [from, to] = samplesIn(low, high, tolerance.position);
    return from.x() >= to.x() || isNearerThroughout(from, to, tolerance.raised(high.z()));
}

bool OcclusionBuffer::hidesLine(const Vertex& a, const Vertex& b, const Tolerance& tolerance) const {
    const float length = (b - a).head<2>().abs().maxCoeff();
    if (!(length < largestTriangle))
        return false;
    // The box around a long diagonal would hold much that the line does not cross.
    const int steps = 1 + (int(length) >> (m_shift + 2));
    const Lanes step = (b - a) / float(steps);
    for (int i = 0; i < steps; ++i) {
        const Lanes from = a + float(i) * step, to = from + step;
        if (!hides(from.min(to), from.max(to), tolerance))
            return false;
    }
    return true;
}

void OcclusionBuffer::add(Candidate first, std::span<const Vertex> vertices, std::span<const quint32> indices,
                          CullFace cullFace, const Tolerance& tolerance) {
    constexpr size_t blockSize = 128;
    const float backSign = cullFace == CullFace::Back ? -1 : cullFace == CullFace::Front ? 1 : 0;
    const float error = tolerance.position, nearPlane = m_nearPlane;
    std::array<Triangle, blockSize> block;
    for (size_t start = 0; start < indices.size() / 3; start += blockSize) {
        // Most triangles face away, or lie between samples.
        Triangle* next = block.data();
        for (size_t i = start; i < std::min(start + blockSize, indices.size() / 3); ++i) {
            const Vertex &a = vertices[indices[3 * i]], &b = vertices[indices[3 * i + 1]],
                         &c = vertices[indices[3 * i + 2]];
            const Lanes low = a.min(b).min(c), high = a.max(b).max(c), size = high - low;
            if (high.z() > nearPlane || size.x() + size.y() > largestTriangle) [[unlikely]] {
                if (low.z() <= nearPlane) {
                    m_accepted.push_back(quint32(m_candidates.size()));
                    m_candidates.push_back({first.owner, first.piece + quint32(i)});
                }
                continue;
            }
            std::tie(next->from, next->to) = samplesIn(low, high, error);
            next->nearest = high.z();
            std::tie(next->a, next->b, next->c, next->number) = std::tuple(&a, &b, &c, quint32(i));
            next->doubleArea = (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
            const bool mayFaceUs = next->doubleArea * backSign <= 4 * error * (size.x() + size.y() + 2 * error);
            next += int(next->from.x() < next->to.x()) & int(next->from.y() < next->to.y()) & int(mayFaceUs);
        }
        for (const Triangle& triangle : std::span(block.data(), next)) {
            if (!isNearerThroughout(triangle.from, triangle.to, tolerance.raised(triangle.nearest)) &&
                rasterize(triangle, tolerance))
                m_candidates.push_back({first.owner, first.piece + triangle.number});
        }
    }
}

bool OcclusionBuffer::rasterize(const Triangle& triangle, const Tolerance& tolerance) {
    const Vertex &a = *triangle.a, &b = *triangle.b, &c = *triangle.c;
    // Lanes 0 to 2 are the edges that start at a, b and c.
    const Lanes x(a.x(), b.x(), c.x(), a.x()), y(a.y(), b.y(), c.y(), a.y());
    const Lanes dx = Lanes(b.x(), c.x(), a.x(), b.x()) - x, dy = Lanes(b.y(), c.y(), a.y(), b.y()) - y + 1e-18F;
    const Lanes perDy = dy.inverse(), slopes = dx * perDy;
    const Lanes margins = tolerance.position * (1 + slopes.abs()) + 1e-12F * perDy.abs();
    // It is positive for an edge that bounds the triangle on the left.
    const Lanes gates = dy * std::copysign(huge, -triangle.doubleArea);

    const float perArea = 1 / (triangle.doubleArea + std::copysign(1e-12F, triangle.doubleArea));
    const float slopeX = -(dy[2] * (b.z() - a.z()) + dy[0] * (c.z() - a.z())) * perArea;
    const float slopeY = (dx[2] * (b.z() - a.z()) + dx[0] * (c.z() - a.z())) * perArea;
    const float slack = 2 * tolerance.position * (std::abs(slopeX) + std::abs(slopeY));
    const float lead = slack + tolerance.raised(triangle.nearest) - triangle.nearest;

    const int step = 1 << m_shift;
    const float perStep = 1 / float(step);
    const Lanes ramp(0, 1, 2, 3);
    const auto candidate = quint32(m_candidates.size());
    if (m_claimCount + mostClaimsOfATriangle >= m_claims.size())
        dropLostClaims();
    Claim* const claims = &m_claims[m_claimCount];
    size_t claimed = 0;
    for (int top = triangle.from.y(); top < triangle.to.y(); top += 4) {
        // From here on, lanes are rows. The triangle may cover the samples from `left` to `right`, and is sure to cover
        // those from `sureLeft` to `sureRight`.
        const Lanes rows = float(top) + ramp;
        Lanes left = Lanes::Constant(float(triangle.from.x()) - 0.5F), sureLeft = left;
        Lanes right = ((float(triangle.to.y()) - 0.5F - rows) * huge).min(float(triangle.to.x()) - 0.5F),
              sureRight = right;
        for (int edge = 0; edge < 3; ++edge) {
            const Lanes crossing = x[edge] + slopes[edge] * (rows - y[edge]);
            const Lanes before = crossing - margins[edge], after = crossing + margins[edge];
            left = left.max(before.min(gates[edge]));
            right = right.min(after.max(gates[edge]));
            sureLeft = sureLeft.max(after.min(gates[edge]));
            sureRight = sureRight.min(before.max(gates[edge]));
        }
        const Lanes offsets = Lanes::Map(&m_columns[size_t(top & (step - 1))]);
        const Cells first = Lanes(((left - offsets) * perStep + 1).min(1e6F)).cast<int>();
        const Cells end = Lanes(((right - offsets) * perStep + 1).max(0)).cast<int>();
        uint rowsWithSamples = 0;
        for (int lane = 0; lane < 4; ++lane)
            rowsWithSamples |= uint(first[lane] < end[lane]) << lane;
        for (; rowsWithSamples != 0; rowsWithSamples &= rowsWithSamples - 1) {
            const int lane = std::countr_zero(rowsWithSamples);
            const float rowNearness = a.z() + slopeY * (rows[lane] - a.y());
            for (int pixel = first[lane]; pixel < end[lane]; pixel += 4) {
                // Here, lanes are samples.
                const Lanes columns = (float(pixel) + ramp) * float(step) + offsets[lane];
                const Lanes nearness = rowNearness + slopeX * (columns - a.x());
                const auto sample = quint32((top + lane) * m_width + pixel);
                Claim& claim = claims[std::min(claimed, mostClaimsOfATriangle)];
                const Lanes wanted = (nearness + lead).min((right[lane] - columns) * huge);
                auto stored = Lanes::Map(&m_nearness[sample]);
                claim = {wanted, candidate, sample};
                claimed += size_t((wanted - stored).maxCoeff() >= 0);
                stored = stored.max(
                    (nearness - slack).min((columns - sureLeft[lane]).min(sureRight[lane] - columns) * huge));
            }
        }
    }
    if (claimed > mostClaimsOfATriangle)
        m_accepted.push_back(candidate);
    else
        m_claimCount += claimed;
    return claimed > 0;
}

void OcclusionBuffer::dropLostClaims() {
    size_t kept = 0;
    for (const Claim& claim : std::span(m_claims).first(m_claimCount)) {
        const bool isKept = holds(claim);
        m_claims[kept] = claim;
        kept += size_t(isKept);
    }
    m_claimCount = kept;
    m_claims.resize(std::max({m_claims.size(), kept + kept / 2, size_t(1) << 16}));
}

std::vector<OcclusionBuffer::Candidate> OcclusionBuffer::finish() const {
    std::vector<char> isSeen(m_candidates.size(), 0);
    for (const quint32 candidate : m_accepted)
        isSeen[candidate] = 1;
    for (const Claim& claim : std::span(m_claims).first(m_claimCount))
        isSeen[claim.candidate] |= char(holds(claim));
    std::vector<Candidate> seen;
    seen.reserve(size_t(std::ranges::count(isSeen, 1)));
    for (size_t i = 0; i < isSeen.size(); ++i) {
        if (isSeen[i])
            seen.push_back(m_candidates[i]);
    }
    return seen;
}

}  // namespace grip3d
