#include "files/obj/MtlReader.h"

#include "files/FileBytes.h"
#include "files/TextScanner.h"

#include <QFileInfo>
#include <algorithm>

namespace grip3d {
namespace {

void readMtl(const QByteArray& bytes, MaterialColors& colors) {
    TextScanner text(bytes, TextScanner::Syntax::Wavefront);
    const auto channel = [&](QByteArrayView word) { return float(qBound(0.0, text.number(word), 1.0)); };
    QByteArray material;
    QByteArrayList textured;
    for (QByteArrayView word = text.nextWord(); !word.isEmpty(); text.skipStatement(), word = text.nextWord()) {
        if (isKeyword(word, "newmtl"))
            material = text.restOfLine().toByteArray();
        if (isKeyword(word, "map_Kd"))
            textured.append(material);
        if (!isKeyword(word, "Kd"))
            continue;
        if (word = text.word(); isKeyword(word, "spectral") || isKeyword(word, "xyz"))
            continue;
        const float red = channel(word);
        word = text.word();  // a single number means grey
        const float green = word.isEmpty() ? red : channel(word);
        const float blue = word.isEmpty() ? red : channel(text.word());
        colors[material] = QColor::fromRgbF(red, green, blue);
    }
    // Some programs write black where a texture gives the colour.
    for (const QByteArray& name : std::as_const(textured)) {
        if (colors.value(name) == Qt::black)
            colors.remove(name);
    }
}

// The format specifies a list of file names, but the line is more often one name with spaces. It may also contain a
// path from the machine that wrote it.
QStringList filesOfLibrary(QString line, const QDir& folder) {
    line.replace(u'\\', u'/').remove(u'"');
    for (const QString& name : {line, QFileInfo(line).fileName()}) {
        if (const QFileInfo file(folder, name); file.isFile())
            return {file.canonicalFilePath()};
    }
    QStringList files;
    for (const QString& name : line.split(u' ', Qt::SkipEmptyParts)) {
        if (const QFileInfo file(folder, name); file.isFile())
            files << file.canonicalFilePath();
    }
    return files;
}

}  // namespace

MaterialColors readMaterialColors(const QStringList& libraries, const QDir& folder) {
    QStringList files;
    for (const QString& library : libraries)
        files << filesOfLibrary(library, folder);
    files.removeDuplicates();
    MaterialColors colors;
    for (const QString& file : std::as_const(files)) {
        const QString cause = causeOfFailure([&] { readMtl(asUtf8(readFileBytes(file)), colors); });
        if (!cause.isEmpty())
            throw Refusal(FileText::tr("It needs “%1”. %2").arg(QFileInfo(file).fileName(), cause));
    }
    return colors;
}

}  // namespace grip3d
