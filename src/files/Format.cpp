#include "files/Format.h"

#include "files/Refusal.h"
#include "files/stl/StlFormat.h"

#include <grip3d/Import.h>

#include <QFileInfo>
#include <algorithm>

namespace grip3d {
namespace {

struct KnownExtension {
    QLatin1String text;
    Format format;
};

constexpr KnownExtension knownExtensions[] = {
    {QLatin1String("stl"), Format::Stl},     {QLatin1String("obj"), Format::Obj},
    {QLatin1String("ply"), Format::Ply},     {QLatin1String("glb"), Format::Gltf},
    {QLatin1String("gltf"), Format::Gltf},   {QLatin1String("3mf"), Format::ThreeMf},
    {QLatin1String("step"), Format::Step},   {QLatin1String("stp"), Format::Step},
    {QLatin1String("iges"), Format::Iges},   {QLatin1String("igs"), Format::Iges},
    {QLatin1String("dae"), Format::Collada}, {QLatin1String("fbx"), Format::Fbx}};

std::optional<Format> formatOfContent(const QByteArray& bytes) {
    if (stl::hasExactBinarySize(bytes))  // first, because its header may start with anything
        return Format::Stl;
    const QByteArray start = bytes.left(256).simplified() + ' ';
    if (start.startsWith("glTF") || start.startsWith("{\"") || start.startsWith("{ \""))
        return Format::Gltf;
    if (start.startsWith("ISO-10303-21"))
        return Format::Step;
    if (start.startsWith("ply "))
        return Format::Ply;
    if (start.startsWith("solid "))
        return Format::Stl;
    if (start.startsWith("v ") || start.startsWith("mtllib ") || (start.startsWith('#') && bytes.contains("\nv ")))
        return Format::Obj;
    return std::nullopt;
}

// Upper case is listed too, because GTK's file dialog is case-sensitive.
QString patternsOf(std::optional<Format> format) {
    QStringList patterns;
    for (const KnownExtension& known : knownExtensions) {
        const QString pattern = QStringLiteral("*.") + known.text;
        if (!format || known.format == format)
            patterns << pattern << pattern.toUpper();
    }
    return patterns.join(u' ');
}

}  // namespace

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

std::optional<Format> formatOfName(const QString& path) {
    const auto* known = std::ranges::find(knownExtensions, extensionOf(path),
                                          [](const KnownExtension& each) { return QString(each.text); });
    return known != std::end(knownExtensions) ? std::optional(known->format) : std::nullopt;
}

void checkSignature(const QByteArray& bytes, Format claimed) {
    const std::optional<Format> actual = formatOfContent(bytes);
    if (actual && actual != claimed) {
        const QString extension = std::ranges::find(knownExtensions, *actual, &KnownExtension::format)->text;
        throw Refusal(FileText::tr("The file has the wrong extension: its name should end in .%1.").arg(extension));
    }
}

std::optional<UpAxis> fileUpAxis(const QString& path) {
    return formatOfName(path) == Format::Gltf ? std::optional(YUp) : std::nullopt;
}

QStringList loadNameFilters() {
    return {FileText::tr("3D models (%1)").arg(patternsOf(std::nullopt)),
            FileText::tr("STL (%1)").arg(patternsOf(Format::Stl)),
            FileText::tr("Wavefront OBJ (%1)").arg(patternsOf(Format::Obj)),
            FileText::tr("PLY (%1)").arg(patternsOf(Format::Ply)),
            FileText::tr("glTF (%1)").arg(patternsOf(Format::Gltf)),
            FileText::tr("3MF (%1)").arg(patternsOf(Format::ThreeMf)),
            FileText::tr("STEP (%1)").arg(patternsOf(Format::Step)),
            FileText::tr("IGES (%1)").arg(patternsOf(Format::Iges)),
            FileText::tr("Collada (%1)").arg(patternsOf(Format::Collada)),
            FileText::tr("FBX (%1)").arg(patternsOf(Format::Fbx))};
}

}  // namespace grip3d
