#include "files/FileBytes.h"
#include "files/Limits.h"
#include "files/Polygon.h"
#include "files/Readers.h"
#include "files/StrayText.h"
#include "files/stl/StlFormat.h"
#include "files/stl/Welder.h"

#include <QVarLengthArray>
#include <algorithm>
#include <ranges>

namespace grip3d {
namespace {

void addSolid(ModelBuilder& builder, const QString& name, const MeshArrays& triangles, const QColor& color = {}) {
    if (const Shape shape = triangles.toShape(name, color); shape.mesh.isDrawn())
        builder.add({name, {}, {}, {}}, {&shape, 1});
    else
        builder.warnOfEmptyMesh();
}

// Binary files often start with "solid" too, so the first word proves nothing. Their triangle count always contains a
// control byte, but so do text files that pad their name with zeros, hence the search for "vertex".
bool isTextStl(const QByteArray& text) {
    const QByteArray start = text.left(1024).toLower();
    return std::ranges::none_of(start, [](char letter) { return uchar(letter) < '\t'; }) ||
           start.indexOf("vertex", stl::headerSize) >= 0;
}

qint64 binaryTriangleCount(const QByteArray& bytes) {
    if (bytes.size() < stl::headerSize)
        throw Refusal(FileText::tr("The file is cut short, or is not STL: it ends within the header."));
    const qint64 claimed = stl::claimedTriangles(bytes);
    const qint64 present = (bytes.size() - stl::headerSize) / stl::recordSize;
    if (claimed > present) {
        throw Refusal(FileText::tr("The file is cut short, or is not STL: its header claims %L1 triangles, but there "
                                   "is room for %L2.")
                          .arg(claimed)
                          .arg(present));
    }
    const QByteArrayView surplus = QByteArrayView(bytes).sliced(stl::headerSize + claimed * stl::recordSize);
    if (surplus.isEmpty() || surplus.size() % stl::recordSize != 0 || surplus.count('\0') == surplus.size())
        return claimed;
    if (claimed == 0)  // a program that writes to a pipe cannot go back to fill in the count
        return present;
    throw Refusal(FileText::tr("The header claims %L1 triangles, but the file holds %L2.").arg(claimed).arg(present));
}

// Materialise's convention: "COLOR=" and four bytes, anywhere in the title.
QColor titleColor(QByteArrayView title) {
    const QByteArrayView key = "COLOR=";
    const qsizetype at = title.chopped(4).indexOf(key);
    if (at < 0)
        return {};
    const QByteArrayView channels = title.sliced(at + key.size());
    return {uchar(channels[0]), uchar(channels[1]), uchar(channels[2])};
}

// Five bits for each channel. With a colour in the title, red is the lowest, and the top bit means "use the title's".
// Without one, blue is the lowest, and the top bit means "has a colour".
std::vector<QRgb> facetColors(const QByteArray& bytes, qint64 count, const QColor& title) {
    const auto bitsAt = [&](qint64 i) {
        return qFromLittleEndian<quint16>(bytes.constData() + stl::headerSize + (i + 1) * stl::recordSize - 2);
    };
    const auto hasColor = [&](quint16 bits) { return (bits >> 15 == 0) == title.isValid(); };
    std::vector<QRgb> colors;
    // Many programs write zero, which would be black.
    if (std::ranges::none_of(std::views::iota(qint64(0), count),
                             [&](qint64 i) { return bitsAt(i) != 0 && hasColor(bitsAt(i)); }))
        return colors;
    colors.reserve(size_t(count));
    for (qint64 i = 0; i < count; ++i) {
        const quint16 bits = bitsAt(i);
        const auto channel = [&](int shift) { return (bits >> shift & 31) * 255 / 31; };
        const int red = title.isValid() ? 0 : 10;
        colors.push_back(hasColor(bits)    ? qRgb(channel(red), channel(5), channel(10 - red))
                         : title.isValid() ? title.rgb()
                                           : qRgb(200, 200, 200));
    }
    return colors;
}

MeshArrays binaryTriangles(const QByteArray& bytes, qint64 count, Progress progress) {
    MeshArrays triangles;
    stl::Welder welder(triangles, size_t(count / 2 + count / 64));
    triangles.indices.reserve(size_t(3 * count));
    for (qint64 i = 0; i < count; ++i) {
        progress.reportThrottled(i, count);
        Eigen::Matrix3f corners;
        const char* record = bytes.constData() + stl::headerSize + i * stl::recordSize;
        qFromLittleEndian<float>(record + stl::vectorSize, corners.size(), corners.data());
        for (int corner = 0; corner < 3; ++corner)
            triangles.indices.push_back(welder.vertexAt(corners.col(corner).cast<double>()));
    }
    return triangles;
}

void readBinaryStl(QByteArray bytes, ModelBuilder& builder, const Progress& progress) {
    const qint64 count = binaryTriangleCount(bytes);
    const QColor color = titleColor(QByteArrayView(bytes).first(stl::titleSize));
    MeshArrays triangles = binaryTriangles(bytes, count, progress.stage(0, 0.5));
    triangles.triangleColors = facetColors(bytes, count, color);
    bytes.clear();
    addSolid(builder, {}, triangles, color);
}

// Also accepts "end solid" for "endsolid", and so on.
bool closes(TextScanner& text, QByteArrayView word, QByteArrayView block) {
    const QByteArrayView end = "end";
    if (word.size() < end.size() || !isKeyword(word.first(end.size()), end))
        return false;
    return isKeyword(word.size() > end.size() ? word.sliced(end.size()) : text.word(), block);
}

// The normal is not parsed: it is often wrong, missing or "nan", and the winding order gives the same information.
void readFacet(TextScanner& text, MeshArrays& triangles, stl::Welder& welder) {
    constexpr int wordsBeforeVertices = 6;  // normal x y z outer loop
    QByteArrayView word = text.nextWord();
    for (int skipped = 0; !isKeyword(word, "vertex"); ++skipped, word = text.nextWord()) {
        if (skipped == wordsBeforeVertices)
            throw text.unexpected(word, FileText::tr("“vertex”"));
    }
    QVarLengthArray<quint32, 4> corners;
    for (; isKeyword(word, "vertex"); word = text.nextWord())
        corners.push_back(welder.vertexAt(text.point()));
    if (corners.size() < 3)
        throw text.unexpected(word, FileText::tr("“vertex”"));
    if (corners.size() > maxFaceCorners)
        throw text.refusal(tooManyCorners());
    appendPolygon(triangles, {corners.data(), size_t(corners.size())});
    if (!closes(text, word, "loop"))
        throw text.unexpected(word, FileText::tr("“endloop”"));
    if (word = text.nextWord(); !closes(text, word, "facet"))
        throw text.unexpected(word, FileText::tr("“endfacet”"));
}

// Some programs number their facets, and others write a whole solid on one line.
void skipWordsAfterFacet(TextScanner& text, StrayText& stray) {
    TextScanner ahead = text;
    const QByteArrayView word = ahead.word();
    if (word.isEmpty() || isKeyword(word, "facet") || closes(ahead, word, "solid") ||
        ahead.restOfLine().toByteArray().toLower().contains("vertex"))
        return;
    stray.add(text, word);
    text.restOfLine();
}

void readTextStl(const QByteArray& bytes, ModelBuilder& builder, Progress progress) {
    TextScanner text(bytes);
    StrayText stray;
    QByteArrayView word = text.nextWord();
    if (!isKeyword(word, "solid"))
        throw Refusal(
            FileText::tr("The file is cut short, or is not STL: it is text, but does not start with “solid”."));
    for (; isKeyword(word, "solid"); word = text.nextWord()) {
        const QByteArrayView name = text.restOfLine();
        MeshArrays triangles;
        stl::Welder welder(triangles, 0);
        for (word = text.nextWord(); !closes(text, word, "solid"); word = text.nextWord()) {
            progress.reportThrottled(text.position(), bytes.size());
            if (isKeyword(word, "facet")) {
                readFacet(text, triangles, welder);
                skipWordsAfterFacet(text, stray);
            } else if (isKeyword(word, "color")) {
                stray.add(text, word);
                text.restOfLine();
            } else {
                throw text.unexpected(word, FileText::tr("“facet” or “endsolid”"));
            }
        }
        text.restOfLine();
        addSolid(builder, name.isEmpty() ? QString() : QString::fromUtf8(name), triangles);
    }
    if (!word.isEmpty())
        throw text.unexpected(word, FileText::tr("“solid” or the end of the file"));
    stray.report(builder);
}

}  // namespace

void readStl(QByteArray bytes, ModelBuilder& builder, const Progress& progress) {
    if (!stl::hasExactBinarySize(bytes)) {
        if (const QByteArray text = asUtf8(bytes); isTextStl(text))
            return readTextStl(text, builder, progress.stage(0, 0.8));
    }
    readBinaryStl(std::move(bytes), builder, progress);
}

}  // namespace grip3d
