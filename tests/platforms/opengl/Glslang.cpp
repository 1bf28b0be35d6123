#include "Glslang.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QSet>
#include <QTemporaryDir>
#include <expected>

namespace grip3d::test {
namespace {

// The validator tells the type of a stage by its suffix.
QString fileNameOf(const ShaderStage& stage, qsizetype number) {
    return QString::number(number) + (stage.type == QOpenGLShader::Vertex     ? ".vert"
                                      : stage.type == QOpenGLShader::Geometry ? ".geom"
                                                                              : ".frag");
}

// Returns what the validator prints, as an error if it fails.
std::expected<QString, QString> validate(QStringList arguments, std::span<const ShaderStage> stages) {
    const QTemporaryDir folder;
    for (const ShaderStage& stage : stages) {
        arguments.append(fileNameOf(stage, arguments.size()));
        if (QFile file(folder.filePath(arguments.last()));
            !file.open(QIODevice::WriteOnly) || file.write(stage.source) < 0)
            return std::unexpected(file.errorString());
    }
    QProcess validator;
    validator.setWorkingDirectory(folder.path());
    validator.setProcessChannelMode(QProcess::MergedChannels);
    validator.start(GRIP3D_GLSLANG, arguments);
    if (!validator.waitForFinished(-1) || validator.exitStatus() != QProcess::NormalExit)
        return std::unexpected(validator.errorString());
    QString output = QString::fromUtf8(validator.readAll());
    if (validator.exitCode() != 0)
        return std::unexpected(output);
    return output;
}

// Shows the version and the macros, which are the lines before the first empty one.
testing::AssertionResult failureOf(const ShaderStage& stage, const QString& message) {
    return testing::AssertionFailure() << stage.source.left(stage.source.indexOf("\n\n")).toStdString() << '\n'
                                       << message.toStdString();
}

// Returns the variables of a preprocessed stage that are declared with `qualifier`.
QSet<QString> variablesOf(const QString& source, const QString& qualifier) {
    QSet<QString> names;
    const QRegularExpression declaration(R"((?m)^\s*(?:\w+ )*)" + qualifier + R"( \w+ ([^;]+);)");
    for (const QRegularExpressionMatch& match : declaration.globalMatch(source)) {
        for (const QString& name : match.captured(1).split(u','))
            names.insert(name.section(u'[', 0, 0).trimmed());
    }
    return names;
}

}  // namespace

testing::AssertionResult compiles(std::span<const ShaderStage> stages) {
    if (stages.empty())
        return testing::AssertionSuccess();
    // Starting the validator takes as long as fifty stages, but a command line has a limit.
    constexpr size_t largestBatch = 1024;
    const size_t half = stages.size() / 2;
    if (stages.size() <= largestBatch) {
        const auto output = validate({}, stages);
        if (output)
            return testing::AssertionSuccess();
        if (half == 0)
            return failureOf(stages.front(), output.error());
    }
    const testing::AssertionResult first = compiles(stages.first(half));
    return first ? compiles(stages.subspan(half)) : first;
}

testing::AssertionResult links(std::span<const ShaderStage> stages) {
    const auto preprocessed =
        validate({"-l"}, stages).and_then([&](const QString&) { return validate({"-E"}, stages); });
    if (!preprocessed)
        return failureOf(stages.front(), preprocessed.error());
    // The validator compares the types of what both stages declare, but lets an input without an output pass.
    const QStringList sources = preprocessed->split("#version", Qt::SkipEmptyParts);
    if (sources.size() != std::ssize(stages))
        return failureOf(stages.front(), "The stages cannot be told apart in: " + *preprocessed);
    for (qsizetype i = 1; i < sources.size(); ++i) {
        if (const QSet missing = variablesOf(sources[i], "in") - variablesOf(sources[i - 1], "out"); !missing.isEmpty())
            return failureOf(stages.front(), "Nothing is passed to: " + missing.values().join(", "));
    }
    return testing::AssertionSuccess();
}

}  // namespace grip3d::test
