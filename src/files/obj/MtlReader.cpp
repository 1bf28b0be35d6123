#include "files/obj/MtlReader.h"

#include "files/FileBytes.h"
#include "files/TextScanner.h"

#include <QFileInfo>

namespace grip3d {
namespace {

double fractionOf(TextScanner& text, QByteArrayView word) {
    return qBound(0.0, text.number(word), 1.0);
}

QColor readMtlColor(TextScanner& text) {
    QByteArrayView word = text.word();
    if (isKeyword(word, "spectral") || isKeyword(word, "xyz"))
        return {};
    const auto red = float(fractionOf(text, word));
    word = text.word();  // a single number means grey
    const float green = word.isEmpty() ? red : float(fractionOf(text, word));
    return QColor::fromRgbF(red, green, word.isEmpty() ? red : float(fractionOf(text, text.word())));
}

// Options such as "-s 2 2 1" or "-clamp on" come before the file's name, which may have spaces.
void readMtlTexture(TextScanner& text, ObjMaterial& material) {
    QByteArrayView option;
    for (int position = 0;; ++position) {
        TextScanner ahead = text;
        const QByteArrayView word = ahead.word();
        bool isNumber = false;
        const float number = word.toByteArray().replace(',', '.').toFloat(&isNumber);
        const bool isOption = !isNumber && word.startsWith('-');
        if ((!isOption && (option.isEmpty() || (!isNumber && position > 0))) || TextScanner(ahead).word().isEmpty())
            break;
        if (isOption)
            std::tie(option, position) = std::pair(word, -1);
        else if (position < 2 && (isKeyword(option, "-s") || isKeyword(option, "-o")))
            (isKeyword(option, "-s") ? material.textureScale : material.textureOffset)[position] = number;
        text = ahead;
    }
    material.textureName = QString::fromUtf8(text.name());
}

void readMtl(const QByteArray& bytes, ObjMaterials& materials) {
    TextScanner text(bytes, TextScanner::Syntax::Wavefront);
    QByteArray name;
    bool hasDissolve = false;
    for (QByteArrayView word = text.nextWord(); !word.isEmpty(); text.skipStatement(), word = text.nextWord()) {
        if (isKeyword(word, "newmtl")) {
            materials[name = text.name().toByteArray()] = {};
            hasDissolve = false;
        } else if (isKeyword(word, "Kd")) {
            materials[name].color = readMtlColor(text);
        } else if (isKeyword(word, "map_Kd")) {
            readMtlTexture(text, materials[name]);
        } else if (isKeyword(word, "d") || (isKeyword(word, "Tr") && !hasDissolve)) {
            hasDissolve = isKeyword(word, "d");
            const QByteArrayView value = text.word();
            const double fraction = fractionOf(text, isKeyword(value, "-halo") ? text.word() : value);
            // Programs disagree about which way these run, and none means to hide a part.
            const double opacity = hasDissolve ? fraction : 1 - fraction;
            materials[name].opacity = opacity > 0 ? opacity : 1;
        }
    }
}

// The format specifies a list of file names, but the line is more often one name with spaces.
QStringList filesOfLibrary(const QString& line, const QDir& folder) {
    if (const std::optional<QString> file = findBeside(line, folder))
        return {*file};
    QStringList files;
    for (const QString& name : line.split(u' ', Qt::SkipEmptyParts).mid(0, 64)) {
        if (const std::optional<QString> file = findBeside(name, folder))
            files << *file;
    }
    return files;
}

}  // namespace

ObjMaterials readObjMaterials(const QStringList& libraries, const QDir& folder, ModelBuilder& builder) {
    const auto warn = [&](const QString& name, const QString& cause) {
        builder.warn(FileText::tr("Materials in “%1” are left out. %2").arg(name, cause));
    };
    QStringList files;
    for (const QString& library : libraries) {
        const QStringList found = filesOfLibrary(library, folder);
        if (found.isEmpty())
            warn(library, FileText::tr("The file does not exist."));
        files << found;
    }
    files.removeDuplicates();
    ObjMaterials materials;
    for (const QString& file : std::as_const(files)) {
        if (const QString cause = causeOfFailure([&] { readMtl(asUtf8(readFileBytes(file)), materials); });
            !cause.isEmpty())
            warn(QFileInfo(file).fileName(), cause);
    }
    return materials;
}

}  // namespace grip3d
