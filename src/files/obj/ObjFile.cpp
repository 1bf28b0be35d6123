#include "files/obj/ObjFile.h"

#include "files/Limits.h"

#include <charconv>

namespace grip3d {

ObjFile::ObjFile(const QByteArray& bytes, Progress progress) : m_text(bytes, TextScanner::Syntax::Wavefront) {
    for (QByteArrayView word = m_text.nextWord(); !word.isEmpty(); word = m_text.nextWord()) {
        progress.reportThrottled(m_text.position(), bytes.size());
        readStatement(word);
        m_text.skipStatement();
    }
    if (positions.empty())
        throw Refusal(FileText::tr("The file is cut short, or is not OBJ: it has no vertices."));
    if (m_highestVertex > std::ssize(positions))
        throw Refusal(FileText::tr("A face uses vertex %1, but the file has only %2.")
                          .arg(m_highestVertex)
                          .arg(positions.size()));
    if (!colors.empty())
        colors.resize(positions.size(), qRgb(255, 255, 255));
}

void ObjFile::readStatement(QByteArrayView keyword) {
    if (isKeyword(keyword, "v")) {
        readPosition();
    } else if (isKeyword(keyword, "f")) {
        readFace();
    } else if (isKeyword(keyword, "vt")) {
        coordinates.push_back(readAttribute<2>());
    } else if (isKeyword(keyword, "vn")) {
        normals.push_back(readAttribute<3>());
    } else if (isKeyword(keyword, "l") || isKeyword(keyword, "p")) {
        readStrokes(isKeyword(keyword, "l") ? Primitive::Lines : Primitive::Points);
    } else if (isKeyword(keyword, "o")) {
        m_objectPart = addPartName(readName());
        m_group.clear();
    } else if (isKeyword(keyword, "g")) {
        m_group = readName();
    } else if (isKeyword(keyword, "usemtl")) {
        m_material = readName();
    } else if (isKeyword(keyword, "mtllib")) {
        constexpr qsizetype maxLibraries = 1000;
        if (const QString name = QString::fromUtf8(readName());
            libraries.size() < maxLibraries && !libraries.contains(name))
            libraries << name;
    } else if (isKeyword(keyword, "surf")) {
        throw m_text.refusal(FileText::tr("Free-form surfaces are not supported. Save the model as polygons."));
    } else if (!isKeyword(keyword, "s")) {
        skipUnknown(keyword);
    }
}

void ObjFile::readPosition() {
    positions.push_back(m_text.point());
    const QByteArrayView red = m_text.word(), green = m_text.word(), blue = m_text.word();
    if (blue.isEmpty())
        return;
    Eigen::Vector3d color(m_text.number(red), m_text.number(green), m_text.number(blue));
    if (color.maxCoeff() > 1.001)
        color /= 255;
    colors.resize(positions.size() - 1, qRgb(255, 255, 255));
    colors.push_back(qRgb(channelOf(color.x()), channelOf(color.y()), channelOf(color.z())));
}

// Programs write a degenerate normal as "-nan(ind)" or "1.#QNAN", which a mesh treats like zero.
template <int size>
Eigen::Vector<float, size> ObjFile::readAttribute() {
    Eigen::Vector<float, size> values;
    for (float& value : values) {
        const QByteArrayView word = m_text.word();
        value = word.isEmpty() || word.contains('#') || word.contains('(')
                    ? 0
                    : float(std::clamp(m_text.number(word), -1e30, 1e30));
    }
    return values;
}

void ObjFile::skipUnknown(QByteArrayView keyword) {
    // A damaged vertex or face would change the shape, and a vertex shift all later indices.
    const auto startsNumber = [](QByteArrayView word) {
        return !word.isEmpty() && QByteArrayView("0123456789+-.").contains(word.front());
    };
    int numbers = startsNumber(keyword) ? 1 : 0;
    for (TextScanner ahead = m_text; startsNumber(ahead.word());)
        ++numbers;
    const bool isWord = std::ranges::all_of(keyword, [](char letter) { return letter >= 'A' && letter <= 'z'; });
    if (!isWord && numbers >= 2)
        throw m_text.unexpected(keyword, FileText::tr("an OBJ statement"));
    stray.add(m_text, keyword);
}

QByteArray ObjFile::readName() {
    m_piece = nullptr;
    return m_text.name().toByteArray();
}

qsizetype ObjFile::addPartName(const QByteArray& name) {
    partNames << name;
    checkPartCount(partNames.size());
    return partNames.size() - 1;
}

// Each object becomes a part. In a file without objects, each group does.
ObjFile::Piece& ObjFile::pieceFor(Primitive primitive) {
    if (m_piece && m_piece->primitive == primitive)
        return *m_piece;
    if (!m_objectPart && !m_partOfGroup.contains(m_group))
        m_partOfGroup[m_group] = addPartName(m_group);
    const qsizetype part = m_objectPart ? *m_objectPart : m_partOfGroup[m_group];
    const auto [entry, isNew] = m_pieceIndices.try_emplace({part, m_group, m_material, primitive}, pieces.size());
    if (isNew)
        pieces.push_back({part, m_group, m_material, primitive});
    checkPartCount(std::ssize(pieces));
    return *(m_piece = &pieces[entry->second]);
}

void ObjFile::readFace() {
    Piece& piece = pieceFor(Primitive::Triangles);
    qsizetype count = 0;
    for (QByteArrayView word = m_text.word(); !word.isEmpty() || count < 3; word = m_text.word(), ++count)
        piece.corners.push_back(cornerOf(word));
    if (count > maxFaceCorners)
        throw m_text.refusal(tooManyCorners());
    piece.faceSizes.push_back(quint16(count));
}

void ObjFile::readStrokes(Primitive primitive) {
    std::vector<Corner>& corners = pieceFor(primitive).corners;
    std::optional<Corner> previous;
    for (QByteArrayView word = m_text.word(); !word.isEmpty(); word = m_text.word()) {
        const Corner corner{cornerOf(word).position, none, none};
        if (primitive == Primitive::Points)
            corners.push_back(corner);
        else if (previous)
            corners.insert(corners.end(), {*previous, corner});
        previous = corner;
    }
}

// A corner is "vertex/texture/normal". Indices start at 1; a negative one counts back from the latest.
ObjFile::Corner ObjFile::cornerOf(QByteArrayView word) {
    const char* at = word.begin();
    const auto next = [&](size_t listSize) {
        qint32 number = 0;
        at = std::from_chars(at, word.end(), number).ptr;
        return number < 0 ? qint64(listSize) + number : qint64(number) - 1;
    };
    const auto nextAttribute = [&](size_t listSize) {
        if (at == word.end() || *at != '/')
            return none;
        ++at;
        return quint32(std::max<qint64>(next(listSize), -1));
    };
    const qint64 position = next(positions.size());
    if (position < 0 || (at != word.end() && *at != '/'))
        throw m_text.unexpected(word, FileText::tr("the number of a vertex"));
    m_highestVertex = std::max(m_highestVertex, position + 1);
    return {quint32(position), nextAttribute(coordinates.size()), nextAttribute(normals.size())};
}

}  // namespace grip3d
