#pragma once

#include "render/DrawState.h"

#include <QRect>
#include <span>

namespace grip3d {

/// A depth buffer on the CPU, with the same samples as OpenGL's. It finds the triangles that may be seen at a sample,
/// and errs only towards keeping one, so that drawing the rest would change no pixel.
class OcclusionBuffer {
public:
    /// x and y in the buffer's grid, and a nearness that grows towards the eye and is linear on the screen.
    using Vertex = Eigen::Array4f;
    /// For each row of samples in a pixel, from the bottom, the column that its one sample is in.
    using SamplePattern = std::vector<int>;
    /// How far OpenGL's results may be from ours.
    struct Tolerance {
        float raised(float value) const { return value + nearness + relativeNearness * value; }

        float position;  // in the grid
        float relativeNearness, nearness;
    };

    /// Empties the buffer. `nearPlane` is the nearness beyond which OpenGL clips.
    void reset(QSize pixels, const SamplePattern& pattern, float nearPlane);
    /// Returns true if nothing in the box from `low` to `high` can be seen.
    bool hides(const Vertex& low, const Vertex& high, const Tolerance& tolerance) const;
    /// Likewise for a line. Its width must be included in `tolerance`.
    bool hidesLine(const Vertex& a, const Vertex& b, const Tolerance& tolerance) const;
    /// A triangle or an edge, by the number of its object and its own.
    struct Candidate {
        quint32 owner, piece;
    };
    /// Adds triangles, which are numbered on from `first`.
    void add(Candidate first, std::span<const Vertex> vertices, std::span<const quint32> indices, CullFace cullFace,
             const Tolerance& tolerance);
    /// Returns the triangles that may be seen. Those of one owner follow each other.
    std::vector<Candidate> finish() const;

private:
    using Lanes = Eigen::Array4f;
    using Cells = Eigen::Array4i;
    /// Four samples in a row, at some of which a candidate was in front.
    struct Claim {
        Eigen::Array<float, 4, 1, Eigen::DontAlign> nearness;
        quint32 candidate, sample;
    };
    struct Triangle;

    /// The samples in a box run from the first result to just before the second.
    std::pair<Cells, Cells> samplesIn(const Vertex& low, const Vertex& high, float error) const;
    bool isNearerThroughout(const Cells& from, const Cells& to, float nearness) const;
    /// Returns whether the triangle is in front at any sample.
    bool rasterize(const Triangle& triangle, const Tolerance& tolerance);
    bool holds(const Claim& claim) const {
        return (claim.nearness - Lanes::Map(&m_nearness[claim.sample])).maxCoeff() >= 0;
    }
    void dropLostClaims();

    std::vector<float> m_nearness;  // by row of samples, then by pixel
    int m_width = 0;
    int m_shift = 0;               // a pixel is this power of two wide in the grid
    std::vector<float> m_columns;  // the pattern, repeated for four more rows
    Vertex m_end;
    float m_nearPlane = 0;
    std::vector<Candidate> m_candidates;  // not hidden when they were added
    std::vector<quint32> m_accepted;      // the candidates that have too many samples to be tested again
    std::vector<Claim> m_claims;
    size_t m_claimCount = 0;
};

}  // namespace grip3d
