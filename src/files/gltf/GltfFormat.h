#pragma once

#include <QStringView>
#include <cmath>

// Definitions shared by the glTF reader and writer.
namespace grip3d::gltf {

constexpr quint32 magic = 0x46546C67;        // "glTF"
constexpr quint32 jsonChunk = 0x4E4F534A;    // "JSON"
constexpr quint32 binaryChunk = 0x004E4942;  // "BIN"
constexpr qsizetype headerSize = 12;
constexpr qsizetype chunkHeaderSize = 8;

enum ComponentType { UnsignedByte = 5121, UnsignedShort = 5123, UnsignedInt = 5125, Float = 5126 };
enum Mode { TriangleList = 4, TriangleStrip = 5, TriangleFan = 6 };
enum Target { VertexBuffer = 34962, IndexBuffer = 34963 };

constexpr QStringView generator = u"Grip3D";

// Keys in "extras". A mesh far from its origin is stored relative to its centre, in a child node that translates it
// back. Other programs show that child; our reader merges it into its parent's mesh again.
constexpr QStringView meshOffsetKey = u"grip3dMeshOffset";
// For a primitive that floats would distort: the buffer view that has its vertices in double precision.
constexpr QStringView exactPositionsKey = u"grip3dExactPositions";
// Beside it, the buffer view with the face id of each triangle.
constexpr QStringView faceIdsKey = u"grip3dFaceIds";

// glTF's colour factors are linear, and QColor is sRGB. QColorSpace's tables would not round-trip a colour exactly.
inline double linearFromSrgb(double value) {
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

inline double srgbFromLinear(double value) {
    return value <= 0.04045 / 12.92 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
}

}  // namespace grip3d::gltf
