#include "files/ply/PlyHeader.h"

#include <algorithm>

namespace grip3d {
namespace {

template <typename Value>
std::optional<Value> valueOfWord(QByteArrayView word, std::initializer_list<std::pair<const char*, Value>> table) {
    const auto* found = std::ranges::find_if(table, [&](const auto& entry) { return isKeyword(word, entry.first); });
    return found != table.end() ? std::optional(found->second) : std::nullopt;
}

PlyHeader::Encoding readPlyEncoding(TextScanner& text) {
    using enum PlyHeader::Encoding;
    const QByteArrayView word = text.word();
    const auto encoding = valueOfWord<PlyHeader::Encoding>(
        word, {{"ascii", Text}, {"binary_little_endian", LittleEndian}, {"binary_big_endian", BigEndian}});
    if (!encoding)
        throw text.unexpected(word, FileText::tr("a PLY format"));
    return *encoding;
}

PlyHeader::Type plyType(const TextScanner& text, QByteArrayView word) {
    using enum PlyHeader::Type;
    const auto type = valueOfWord<PlyHeader::Type>(word, {{"char", Int8},
                                                          {"int8", Int8},
                                                          {"uchar", UInt8},
                                                          {"uint8", UInt8},
                                                          {"short", Int16},
                                                          {"int16", Int16},
                                                          {"ushort", UInt16},
                                                          {"uint16", UInt16},
                                                          {"int", Int32},
                                                          {"int32", Int32},
                                                          {"uint", UInt32},
                                                          {"uint32", UInt32},
                                                          {"float", Float},
                                                          {"float32", Float},
                                                          {"double", Double},
                                                          {"float64", Double}});
    if (!type)
        throw text.unexpected(word, FileText::tr("a PLY type"));
    return *type;
}

PlyHeader::Property readPlyProperty(TextScanner& text) {
    using enum PlyHeader::Role;
    const QByteArrayView first = text.word();
    if (isKeyword(first, "list")) {
        const PlyHeader::Type lengthType = plyType(text, text.word());
        const PlyHeader::Type type = plyType(text, text.word());
        const QByteArrayView name = text.word();
        const bool isCorners = isKeyword(name, "vertex_indices") || isKeyword(name, "vertex_index");
        return {isCorners ? Corners : isKeyword(name, "texcoord") ? CornerCoordinates : Unused, type, lengthType};
    }
    const PlyHeader::Type type = plyType(text, first);
    const auto role = valueOfWord<PlyHeader::Role>(text.word(), {{"x", X},
                                                                 {"y", Y},
                                                                 {"z", Z},
                                                                 {"red", Red},
                                                                 {"green", Green},
                                                                 {"blue", Blue},
                                                                 {"diffuse_red", Red},
                                                                 {"diffuse_green", Green},
                                                                 {"diffuse_blue", Blue},
                                                                 {"alpha", Alpha},
                                                                 {"nx", NormalX},
                                                                 {"ny", NormalY},
                                                                 {"nz", NormalZ},
                                                                 {"u", U},
                                                                 {"v", V},
                                                                 {"s", U},
                                                                 {"t", V},
                                                                 {"texture_u", U},
                                                                 {"texture_v", V},
                                                                 {"vertex1", From},
                                                                 {"vertex2", To}});
    return {role.value_or(Unused), type, std::nullopt};
}

PlyHeader::Element readPlyElement(TextScanner& text) {
    const QByteArrayView name = text.word();
    const QByteArrayView word = text.word();
    bool isNumber = false;
    const qint64 count = word.toByteArray().toLongLong(&isNumber);
    if (!isNumber || count < 0)
        throw text.unexpected(word, FileText::tr("a count"));
    return {name, count, {}};
}

}  // namespace

bool PlyHeader::Element::has(Role role) const {
    return std::ranges::find(properties, role, &Property::role) != properties.end();
}

PlyHeader PlyHeader::read(TextScanner& text) {
    if (!isKeyword(text.nextWord(), "ply"))
        throw Refusal(FileText::tr("The file is not PLY: it does not start with “ply”."));
    PlyHeader header;
    for (QByteArrayView word = text.nextWord(); !isKeyword(word, "end_header"); word = text.nextWord()) {
        if (word.isEmpty())
            throw text.unexpected(word, FileText::tr("“end_header”"));
        if (isKeyword(word, "format"))
            header.encoding = readPlyEncoding(text);
        else if (isKeyword(word, "element"))
            header.elements.push_back(readPlyElement(text));
        else if (isKeyword(word, "property") && !header.elements.empty())
            header.elements.back().properties.push_back(readPlyProperty(text));
        else if (isKeyword(word, "comment") && isKeyword(text.word(), "TextureFile") && header.textureName.isEmpty())
            header.textureName = QString::fromUtf8(text.restOfLine());
        else if (word.contains("element") || word.contains("property") || word.contains("format") ||
                 word.contains("end_header"))
            throw text.unexpected(word, FileText::tr("a PLY keyword, with plain spaces around it"));
        text.restOfLine();
    }
    text.restOfLine();
    return header;
}

}  // namespace grip3d
