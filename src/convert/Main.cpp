// grip3d-convert: reads any model that Grip3D can, and writes it as GLB or STL.
#include "convert/Readers.h"
#include "files/Converter.h"

#include <grip3d/Export.h>

#include <QCommandLineParser>
#include <QFileInfo>
#include <iostream>

namespace {

using namespace grip3d;

void print(QByteArrayView kind, const QString& text) {
    std::cerr << kind.toByteArray().toStdString() << text.simplified().toStdString() << '\n';
}

Model read(const QString& path) {
    const std::optional<Format> format = formatOfName(path);
    if (!format || !needsConverter(*format) || !QFileInfo(path).isFile()) {
        QString error;
        if (const std::optional<Model> model = loadModel(path, &error))
            return *model;
        throw Refusal(error);
    }
    ModelBuilder builder;
    const auto reader = format == Format::Step || format == Format::Iges ? convert::readCad : convert::readWithAssimp;
    reader(QFileInfo(path).absoluteFilePath(), *format, builder);
    return builder.finish(QFileInfo(path).completeBaseName());
}

}  // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(FileText::tr("Converts a 3D model to GLB or STL."));
    parser.addHelpOption();
    QCoreApplication::setApplicationVersion(QStringLiteral(GRIP3D_CONVERTER_VERSION));
    parser.addVersionOption();
    parser.addPositionalArgument(QStringLiteral("input"),
                                 FileText::tr("A STEP, IGES, Collada, FBX, 3MF, glTF, GLB, OBJ, PLY or STL file."));
    parser.addPositionalArgument(QStringLiteral("output"), FileText::tr("A .glb or .stl file to write or replace."));
    parser.process(application);
    const QStringList paths = parser.positionalArguments();
    if (paths.size() != 2)
        parser.showHelp(2);
    const QString cause = causeOfFailure([&] {
        Model model = read(paths.first());
        // STL cannot state a unit, and slicers take it as millimetres with Z up.
        if (formatOfName(paths.last()) == Format::Stl) {
            model = model.convertedTo(Millimeters, ZUp);
            if (std::ranges::any_of(model.parts(), [](const Model::Part& part) {
                    return part.mesh.primitive() != Primitive::Triangles;
                }))
                model.addWarning(FileText::tr("Lines and points are left out, because STL has only triangles."));
        }
        for (const QString& warning : model.warnings())
            print(converterWarning, warning);
        if (QString error; !saveModel(model, paths.last(), &error))
            throw Refusal(error);
    });
    if (!cause.isEmpty())
        print(converterError, cause);
    return cause.isEmpty() ? 0 : 1;
}
