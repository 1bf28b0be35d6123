#pragma once

#include <QStringView>
#include <cmath>

// What reading and writing glTF have in common.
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

// Keys in "extras". A mesh far from its origin is stored about its centre, in a child node that moves it back; other
// programs show that child, and we fold it into its parent's mesh again.
constexpr QStringView meshOffsetKey = u"grip3dMeshOffset";
// Of a primitive that floats would distort: the buffer view that has its vertices in doubles.
constexpr QStringView exactPositionsKey = u"grip3dExactPositions";

// glTF's colour factors are linear, and QColor is sRGB. QColorSpace's tables would not bring a colour back exactly.
inline double linearFromSrgb(double value) {
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

inline double srgbFromLinear(double value) {
    return value <= 0.04045 / 12.92 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
}

}  // namespace grip3d::gltf
