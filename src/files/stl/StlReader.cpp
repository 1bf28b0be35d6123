#include "files/FileBytes.h"
#include "files/Limits.h"
#include "files/Polygon.h"
#include "files/Readers.h"
#include "files/TextScanner.h"
#include "files/stl/StlFormat.h"

#include <QVarLengthArray>
#include <algorithm>
#include <numeric>

namespace grip3d {
namespace {

void addSolid(ModelBuilder& builder, const QString& name, const Triangles& triangles, const QColor& color = {}) {
    const Shape shape{name, meshOf(triangles), color};
    if (shape.mesh.triangleCount() > 0)
        builder.add({name, {}, {}, {}}, {&shape, 1});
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

void readBinaryStl(const QByteArray& bytes, ModelBuilder& builder, const Progress& progress) {
    const qint64 count = binaryTriangleCount(bytes);
    Progress parsing = progress.stage(0, 0.2);
    Triangles triangles;
    triangles.vertices.reserve(3 * count);
    for (qint64 i = 0; i < count; ++i) {
        parsing.reportThrottled(i, count);
        Eigen::Matrix3f corners;
        const char* record = bytes.constData() + stl::headerSize + i * stl::recordSize;
        qFromLittleEndian<float>(record + stl::vectorSize, corners.size(), corners.data());
        for (int corner = 0; corner < 3; ++corner)
            triangles.vertices.emplace_back(corners.col(corner).cast<double>());
    }
    triangles.indices.resize(triangles.vertices.size());
    std::iota(triangles.indices.begin(), triangles.indices.end(), 0);
    addSolid(builder, {}, triangles, titleColor(QByteArrayView(bytes).first(stl::titleSize)));
}

// Also accepts "end solid" for "endsolid", and so on.
bool closes(TextScanner& text, QByteArrayView word, QByteArrayView block) {
    const QByteArrayView end = "end";
    if (word.size() < end.size() || !isKeyword(word.first(end.size()), end))
        return false;
    return isKeyword(word.size() > end.size() ? word.sliced(end.size()) : text.word(), block);
}

// The normal is not parsed: it is often wrong, missing or "nan", and the winding order gives the same information.
void readFacet(TextScanner& text, Triangles& triangles) {
    constexpr int wordsBeforeVertices = 6;  // normal x y z outer loop
    QByteArrayView word = text.nextWord();
    for (int skipped = 0; !isKeyword(word, "vertex"); ++skipped, word = text.nextWord()) {
        if (skipped == wordsBeforeVertices)
            throw text.unexpected(word, FileText::tr("“vertex”"));
    }
    const auto first = quint32(triangles.vertices.size());
    for (; isKeyword(word, "vertex"); word = text.nextWord())
        triangles.vertices.push_back(text.point());
    const auto end = quint32(triangles.vertices.size());
    if (end - first < 3)
        throw text.unexpected(word, FileText::tr("“vertex”"));
    if (end - first > maxFaceCorners)
        throw text.refusal(tooManyCorners());
    QVarLengthArray<quint32, 4> corners(end - first);
    std::iota(corners.begin(), corners.end(), first);
    appendPolygon(triangles, {corners.data(), size_t(corners.size())});
    if (!closes(text, word, "loop"))
        throw text.unexpected(word, FileText::tr("“endloop”"));
    if (word = text.nextWord(); !closes(text, word, "facet"))
        throw text.unexpected(word, FileText::tr("“endfacet”"));
}

void readTextStl(const QByteArray& bytes, ModelBuilder& builder, Progress progress) {
    TextScanner text(bytes);
    QByteArrayView word = text.nextWord();
    if (!isKeyword(word, "solid"))
        throw Refusal(
            FileText::tr("The file is cut short, or is not STL: it is text, but does not start with “solid”."));
    for (; isKeyword(word, "solid"); word = text.nextWord()) {
        const QByteArrayView name = text.restOfLine();
        Triangles triangles;
        for (word = text.nextWord(); !closes(text, word, "solid"); word = text.nextWord()) {
            progress.reportThrottled(text.position(), bytes.size());
            if (isKeyword(word, "facet"))
                readFacet(text, triangles);
            else if (isKeyword(word, "color"))
                text.restOfLine();
            else
                throw text.unexpected(word, FileText::tr("“facet” or “endsolid”"));
        }
        text.restOfLine();
        addSolid(builder, name.isEmpty() ? QString() : QString::fromUtf8(name), triangles);
    }
    if (!word.isEmpty())
        throw text.unexpected(word, FileText::tr("“solid” or the end of the file"));
}

}  // namespace

// Assimp is not used, because it silently loses triangles from ordinary text and binary files.
void readStl(const QByteArray& bytes, ModelBuilder& builder, const Progress& progress) {
    if (!stl::hasExactBinarySize(bytes)) {
        if (const QByteArray text = asUtf8(bytes); isTextStl(text))
            return readTextStl(text, builder, progress.stage(0, 0.8));
    }
    readBinaryStl(bytes, builder, progress);
}

}  // namespace grip3d
