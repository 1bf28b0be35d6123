#include "files/gltf/GltfAccessor.h"

#include <QtEndian>

namespace grip3d::gltf {
namespace {

// Where `count` elements lie in a buffer view. Without a view they are zero.
struct Elements {
    QByteArrayView bytes;
    qint64 count, stride;
};

Elements locate(GltfDocument& document, const QJsonObject& user, qint64 count, qint64 elementSize) {
    constexpr qint64 maxStride = 252;
    const bool isStored = user.contains(u"bufferView");
    const QJsonObject view = isStored ? document.entry(u"bufferViews", user[u"bufferView"]) : QJsonObject();
    const QByteArrayView source = isStored ? document.bytesOf(view) : QByteArrayView();
    const qint64 offset = GltfDocument::size(user, u"byteOffset", 0);
    const qint64 stride = std::max(GltfDocument::size(view, u"byteStride", 0), elementSize);
    if (count == 0 || stride > maxStride)
        throw GltfDocument::badValue(count == 0 ? u"count" : u"byteStride");
    if (isStored && offset + (count - 1) * stride + elementSize > source.size())
        throw Refusal(FileText::tr("A mesh claims %L1 values, which is more than its buffer holds.").arg(count));
    document.claimMemory(count * elementSize);
    return {isStored ? source.sliced(offset) : source, count, stride};
}

template <typename Result, typename Stored>
std::vector<Result> readAs(GltfDocument& document, const QJsonObject& user, qint64 count, int width) {
    const Elements elements = locate(document, user, count, width * qint64(sizeof(Stored)));
    std::vector<Result> numbers(size_t(count * width));
    for (qint64 i = 0; i < count && !elements.bytes.empty(); ++i) {
        for (qint64 part = 0; part < width; ++part) {
            numbers[size_t(i * width + part)] = Result(
                qFromLittleEndian<Stored>(elements.bytes.data() + i * elements.stride + part * qint64(sizeof(Stored))));
        }
    }
    return numbers;
}

template <typename Result>
std::vector<Result> readDense(GltfDocument& document, const QJsonObject& user, int componentType, qint64 count,
                              int width) {
    if (componentType == UnsignedByte)
        return readAs<Result, quint8>(document, user, count, width);
    if (componentType == UnsignedShort)
        return readAs<Result, quint16>(document, user, count, width);
    if (componentType == UnsignedInt)
        return readAs<Result, quint32>(document, user, count, width);
    if constexpr (!std::is_integral_v<Result>) {
        if (componentType == Byte)
            return readAs<Result, qint8>(document, user, count, width);
        if (componentType == Short)
            return readAs<Result, qint16>(document, user, count, width);
        if (componentType == Float)
            return readAs<Result, float>(document, user, count, width);
    }
    throw GltfDocument::badValue(u"componentType");
}

template <typename Result>
std::vector<Result> readAccessor(GltfDocument& document, const QJsonObject& accessor, int width) {
    if (accessor[u"type"].toString() != (width == 1    ? QStringLiteral("SCALAR")
                                         : width == 16 ? QStringLiteral("MAT4")
                                                       : QStringLiteral("VEC%1").arg(width)))
        throw GltfDocument::badValue(u"type");
    const int componentType = accessor[u"componentType"].toInt();
    const qint64 count = GltfDocument::size(accessor, u"count");
    std::vector<Result> numbers = readDense<Result>(document, accessor, componentType, count, width);
    if (!accessor.contains(u"sparse"))
        return numbers;
    const QJsonObject sparse = accessor[u"sparse"].toObject();
    const qint64 replaced = GltfDocument::size(sparse, u"count");
    if (replaced > count)
        throw GltfDocument::badValue(u"count");
    const auto places = readDense<quint32>(document, sparse[u"indices"].toObject(),
                                           sparse[u"indices"][u"componentType"].toInt(), replaced, 1);
    const auto values = readDense<Result>(document, sparse[u"values"].toObject(), componentType, replaced, width);
    for (qint64 i = 0; i < replaced; ++i) {
        if (places[size_t(i)] >= count)
            throw GltfDocument::badValue(u"sparse");
        std::copy_n(values.begin() + i * width, width, numbers.begin() + qint64(places[size_t(i)]) * width);
    }
    return numbers;
}

float fullScaleOf(const QJsonObject& accessor) {
    switch (accessor[u"normalized"].toBool() ? accessor[u"componentType"].toInt() : Float) {
    case Byte: return 127;
    case UnsignedByte: return 255;
    case Short: return 32767;
    case UnsignedShort: return 65535;
    default: return 1;
    }
}

}  // namespace

std::vector<float> readFloats(GltfDocument& document, const QJsonObject& accessor, int width) {
    std::vector<float> numbers = readAccessor<float>(document, accessor, width);
    if (const float full = fullScaleOf(accessor); full != 1)
        std::ranges::transform(numbers, numbers.begin(), [&](float number) { return std::max(number / full, -1.0F); });
    return numbers;
}

std::vector<quint32> readIndices(GltfDocument& document, const QJsonObject& accessor) {
    return readAccessor<quint32>(document, accessor, 1);
}

}  // namespace grip3d::gltf
