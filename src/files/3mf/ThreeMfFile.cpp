#include "files/3mf/ThreeMfFile.h"

namespace grip3d {
namespace {

// The matrix is for row vectors, so its numbers are our columns.
ThreeMfFile::Reference referenceOf(const XmlScanner& xml) {
    ThreeMfFile::Reference reference{xml.text(u"path").toString(), xml.index(u"objectid"), AffineMatrix::Identity()};
    const QStringList words = xml.text(u"transform").toString().simplified().split(u' ', Qt::SkipEmptyParts);
    if (!words.isEmpty() && words.size() != 12)
        throw xml.refusal(FileText::tr("A transform has %1 numbers, and not 12.").arg(words.size()));
    for (qsizetype i = 0; i < words.size(); ++i)
        reference.matrix(i % 3, i / 3) = xml.numberOf(words[i]);
    return reference;
}

// "#RRGGBB" or "#RRGGBBAA".
QRgb colorOf(QStringView text) {
    const QColor color = QColor::fromString(text.left(7));
    const int alpha = text.size() == 9 ? text.right(2).toInt(nullptr, 16) : 255;
    return color.isValid() ? qRgba(color.red(), color.green(), color.blue(), alpha) : qRgb(200, 200, 200);
}

Material::Wrap wrapOfTiles(QStringView style) {
    return style == u"mirror"                      ? Material::Wrap::Mirror
           : style == u"clamp" || style == u"none" ? Material::Wrap::Clamp
                                                   : Material::Wrap::Repeat;
}

quint32 firstOf(QStringView list) {
    return list.toString().simplified().section(u' ', 0, 0).toUInt();
}

}  // namespace

ThreeMfFile::ThreeMfFile(const QByteArray& bytes, const QString& name, ModelBuilder& builder, Progress progress) {
    XmlScanner xml(bytes, name);
    if (!xml.next() || !xml.is(u"model"))
        throw xml.refusal(FileText::tr("This is not a 3MF model."));
    readRoot(xml);
    Object* object = nullptr;
    bool isPainted = false;
    while (xml.next()) {
        progress.reportThrottled(xml.position(), bytes.size());
        if (object && xml.is(u"triangle")) {
            readTriangle(xml, *object);
            isPainted = isPainted || !xml.text(u"paint_color").isEmpty() || !xml.text(u"mmu_segmentation").isEmpty();
        } else if (object && xml.is(u"vertex")) {
            object->mesh.vertices.emplace_back(xml.number(u"x"), xml.number(u"y"), xml.number(u"z"));
        } else if (object && xml.is(u"component")) {
            object->components.push_back(referenceOf(xml));
        } else if (xml.is(u"object")) {
            object = &(objects[xml.index(u"id")] = {});
            object->name = xml.text(u"name").isEmpty() ? QString() : xml.text(u"name").toString();
            object->isHelper = xml.text(u"type") == u"other";
            const quint32 entry = xml.index(u"pindex", 0);
            m_objectPaint = {xml.index(u"pid", none), {entry, entry, entry}};
        } else if (xml.is(u"item")) {
            items.push_back(referenceOf(xml));
        } else if (xml.is(u"beamlattice") || xml.is(u"slicestack")) {
            builder.warn(FileText::tr("Beam lattices and slices are left out."));
            object = nullptr;
        } else {
            readProperty(xml, builder);
        }
    }
    if (isPainted)
        builder.warn(FileText::tr("Colours that were painted in a slicer are left out."));
}

void ThreeMfFile::readRoot(const XmlScanner& xml) {
    const std::map<QString, double> units{{{}, 1e-3},
                                          {QStringLiteral("micron"), 1e-6},
                                          {QStringLiteral("millimeter"), 1e-3},
                                          {QStringLiteral("centimeter"), 0.01},
                                          {QStringLiteral("inch"), 0.0254},
                                          {QStringLiteral("foot"), 0.3048},
                                          {QStringLiteral("meter"), 1}};
    const auto unit = units.find(xml.text(u"unit").trimmed().toString().toLower());
    if (unit == units.end())
        throw xml.refusal(FileText::tr("The unit “%1” is not known.").arg(xml.text(u"unit").left(40)));
    metersPerUnit = unit->second;
    const QStringList required =
        xml.text(u"requiredextensions").toString().simplified().split(u' ', Qt::SkipEmptyParts);
    for (const QXmlStreamNamespaceDeclaration& each : xml.namespaces()) {
        const QStringView uri = each.namespaceUri();
        if (required.contains(each.prefix()) && !uri.contains(u"/production/") && !uri.contains(u"/material/"))
            throw Refusal(
                FileText::tr("The file needs the extension %1, which is not supported. Save it without.").arg(uri));
    }
}

void ThreeMfFile::readTriangle(const XmlScanner& xml, Object& object) const {
    object.mesh.indices.insert(object.mesh.indices.end(), {xml.index(u"v1"), xml.index(u"v2"), xml.index(u"v3")});
    Paint paint = m_objectPaint;
    if (const quint32 first = xml.index(u"p1", none); first != none)
        paint = {xml.index(u"pid", paint.group), {first, xml.index(u"p2", first), xml.index(u"p3", first)}};
    if (paint.group != none || !object.paints.empty()) {
        object.paints.resize(object.mesh.indices.size() / 3, {none, {}});
        object.paints.back() = paint;
    }
}

void ThreeMfFile::readProperty(const XmlScanner& xml, ModelBuilder& builder) {
    if (xml.is(u"basematerials") || xml.is(u"colorgroup") || xml.is(u"texture2dgroup") || xml.is(u"multiproperties")) {
        m_group = &groups[xml.index(u"id")];
        m_group->texture = xml.index(u"texid", none);
        m_group->base = xml.is(u"multiproperties") ? firstOf(xml.text(u"pids")) : none;
    } else if (xml.is(u"texture2d")) {
        textures[xml.index(u"id")] = {xml.text(u"path").toString(), wrapOfTiles(xml.text(u"tilestyleu")),
                                      wrapOfTiles(xml.text(u"tilestylev"))};
    } else if (m_group && (xml.is(u"base") || xml.is(u"color"))) {
        m_group->colors.push_back(colorOf(xml.text(xml.is(u"base") ? u"displaycolor" : u"color")));
    } else if (m_group && xml.is(u"tex2coord")) {
        m_group->coordinates.emplace_back(
            Eigen::Vector2d(xml.number(u"u"), 1 - xml.number(u"v")).cwiseMax(-1e30).cwiseMin(1e30).cast<float>());
    } else if (m_group && xml.is(u"multi")) {
        m_group->baseEntries.push_back(firstOf(xml.text(u"pindices")));
        builder.warn(FileText::tr("Of layered colours, only the lowest layer is shown."));
    }
}

}  // namespace grip3d
