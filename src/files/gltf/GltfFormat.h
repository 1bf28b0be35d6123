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

enum ComponentType {
    Byte = 5120,
    UnsignedByte = 5121,
    Short = 5122,
    UnsignedShort = 5123,
    UnsignedInt = 5125,
    Float = 5126
};
enum Mode { Points, Lines, LineLoop, LineStrip, TriangleList, TriangleStrip, TriangleFan };
enum Wrap { ClampToEdge = 33071, MirroredRepeat = 33648, Repeat = 10497 };
enum Target { VertexBuffer = 34962, IndexBuffer = 34963 };

constexpr QStringView generator = u"Grip3D";

// Keys in the "extras" of "asset". Version 1 has none of them: it has no unit, and Y is up.
constexpr int formatVersion = 2;
constexpr QStringView versionKey = u"grip3dVersion";
// The model's own unit and up axis. One root node converts them to glTF's metres and Y, for other programs.
constexpr QStringView unitKey = u"grip3dMetersPerUnit";
constexpr QStringView upAxisKey = u"grip3dUpAxis";
constexpr QStringView rootKey = u"grip3dRoot";

constexpr QStringView dracoExtension = u"KHR_draco_mesh_compression";
constexpr QStringView instancingExtension = u"EXT_mesh_gpu_instancing";

// Keys in "extras". A mesh far from its origin is stored relative to its centre, in a child node that translates it
// back. Other programs show that child; our reader merges it into its parent's mesh again.
constexpr QStringView meshOffsetKey = u"grip3dMeshOffset";
// For a primitive that floats would distort: the buffer view that has its vertices in double precision.
constexpr QStringView exactPositionsKey = u"grip3dExactPositions";
// Beside it, the buffer view with the face id of each triangle.
constexpr QStringView faceIdsKey = u"grip3dFaceIds";
// On a primitive whose normals came from the host. Otherwise they are written only for other programs.
constexpr QStringView givenNormalsKey = u"grip3dGivenNormals";
// On a material whose alpha is a part's opacity: the alpha of the part's colour, or null if it has no colour.
constexpr QStringView colorAlphaKey = u"grip3dColorAlpha";

// glTF's colour factors are linear, and QColor is sRGB. QColorSpace's tables would not round-trip a colour exactly.
inline double linearFromSrgb(double value) {
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

inline double srgbFromLinear(double value) {
    return value <= 0.04045 / 12.92 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
}

}  // namespace grip3d::gltf
