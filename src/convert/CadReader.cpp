// STEP and IGES, through Open CASCADE.
#include "convert/CadMeshes.h"
#include "convert/Readers.h"
#include "files/FileBytes.h"

#include <IGESCAFControl_Reader.hxx>
#include <Interface_Check.hxx>
#include <Interface_CheckIterator.hxx>
#include <Message.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <TDataStd_Name.hxx>
#include <TDocStd_Document.hxx>
#include <XCAFApp_Application.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFPrs_DocumentExplorer.hxx>
#include <XSControl_WorkSession.hxx>

#include <QDir>
#include <QRegularExpression>
#include <map>

namespace grip3d::convert {
namespace {

using Document = opencascade::handle<TDocStd_Document>;

// Open CASCADE reads as much of a truncated file as there is.
void checkEnding(const QString& path, Format format) {
    const QByteArray bytes = readFileBytes(path);
    const QString ending = QString::fromLatin1(bytes.right(2048));
    static const QRegularExpression terminateSection(QStringLiteral("S[ 0-9]{7}G[ 0-9]{7}D[ 0-9]{7}P"));
    if (format == Format::Step ? !bytes.contains("END-ISO-10303-21") : !ending.contains(terminateSection))
        throw Refusal(FileText::tr("The file is cut short or damaged: its closing line is missing."));
}

// Many files have faults that do no harm. But an entity that is missing changes the shape, and can crash the transfer.
void checkEntities(const XSControl_Reader& reader, ModelBuilder& builder) {
    const Interface_CheckIterator checks = reader.WS()->ModelCheckList();
    for (checks.Start(); checks.More(); checks.Next()) {
        for (int i = 1; i <= checks.Value()->NbFails(); ++i) {
            const QString fault = QString::fromUtf8(checks.Value()->CFail(i));
            if (fault.contains(u"unresolved", Qt::CaseInsensitive))
                throw Refusal(FileText::tr("The file is damaged: it refers to an entity that it lacks. %1").arg(fault));
            builder.warn(FileText::tr("Some entities in the file are faulty, and what they describe may be missing."));
        }
    }
}

template <typename Reader>
void transfer(Reader& reader, const XSControl_Reader& entities, ModelBuilder& builder, const QString& path,
              Document& document) {
    reader.SetColorMode(true);
    reader.SetNameMode(true);
    if (reader.ReadFile(path.toUtf8().constData()) != IFSelect_RetDone)
        throw Refusal(FileText::tr("The file is cut short or damaged, or is not in the format that its name says."));
    checkEntities(entities, builder);
    if (!reader.Transfer(document))
        throw Refusal(FileText::tr("The file has no shapes that can be read."));
}

void readStep(const QString& path, Document& document, ModelBuilder& builder) {
    STEPCAFControl_Reader reader;
    transfer(reader, reader.Reader(), builder, path, document);
    for (const auto& file : reader.ExternFiles()) {
        const QString name = QString::fromUtf8(file->GetName()->ToCString());
        if (name.contains(u':') || QDir::isAbsolutePath(name))
            throw Refusal(FileText::tr("It needs “%1”, but only relative paths are followed.").arg(name));
        if (!file->GetTransferStatus())
            throw Refusal(FileText::tr("It needs “%1”, which is missing or damaged.").arg(name));
    }
}

// Open CASCADE calls a shape without a name after its kind, or after the label that it refers to.
QString nameOf(const TDF_Label& label) {
    opencascade::handle<TDataStd_Name> attribute;
    if (!label.FindAttribute(TDataStd_Name::GetID(), attribute))
        return {};
    const QString name = QString::fromUtf16(attribute->Get().ToExtString(), attribute->Get().Length()).trimmed();
    const bool isMadeUp = name.isEmpty() || name.startsWith(u"=>") || name.startsWith(u"Open CASCADE ") ||
                          QStringLiteral("COMPOUND SOLID SHELL FACE WIRE EDGE ASSEMBLY").split(u' ').contains(name);
    return isMadeUp ? QString() : name;
}

AffineMatrix matrixOf(const gp_Trsf& placement) {
    AffineMatrix matrix = AffineMatrix::Identity();
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column)
            matrix(row, column) = placement.Value(row + 1, column + 1);
    }
    return matrix;
}

void addTree(const Document& document, ModelBuilder& builder) {
    std::map<int, std::vector<Shape>> tessellated;  // by the tag of a part's label
    std::vector<qsizetype> ancestors;
    for (XCAFPrs_DocumentExplorer explorer(document, XCAFPrs_DocumentExplorerFlags_None); explorer.More();
         explorer.Next()) {
        const XCAFPrs_DocumentNode& node = explorer.Current();
        std::vector<Shape> shapes;
        if (!node.IsAssembly) {
            if (!tessellated.contains(node.RefLabel.Tag()))
                tessellated[node.RefLabel.Tag()] = tessellate(node.RefLabel, builder);
            shapes = tessellated[node.RefLabel.Tag()];
        }
        for (Shape& shape : shapes) {
            // An instance's own colour replaces its part's; an assembly's only fills in.
            const std::optional<QRgb> color = colorOf(node.Style);
            const bool hasOwn = node.Label != node.RefLabel &&
                                XCAFDoc_DocumentTool::ColorTool(node.Label)->IsSet(node.Label, XCAFDoc_ColorSurf);
            if (color && (shape.color.isValid() ? hasOwn : shape.mesh.drawingData().colors.empty()))
                std::tie(shape.color, shape.opacity) = std::pair(QColor(*color), qAlpha(*color) / 255.0);
        }
        ancestors.resize(size_t(explorer.CurrentDepth()));
        const QString name = nameOf(node.RefLabel).isNull() ? nameOf(node.Label) : nameOf(node.RefLabel);
        ancestors.push_back(builder.add({name, {}, {}, {}, ancestors.empty() ? Model::noParent : ancestors.back()},
                                        matrixOf(node.LocalTrsf.Transformation()), shapes));
    }
}

}  // namespace

void readCad(const QString& path, Format format, ModelBuilder& builder) {
    checkEnding(path, format);
    Message::DefaultMessenger()->ChangePrinters().Clear();
    // Open CASCADE converts to millimetres. Neither format names an up axis, and most CAD programs use Z.
    builder.setFrame(0.001, ZUp);
    try {
        Document document;
        XCAFApp_Application::GetApplication()->NewDocument("BinXCAF", document);
        if (format == Format::Step) {
            readStep(path, document, builder);
        } else {
            IGESCAFControl_Reader reader;
            transfer(reader, reader, builder, path, document);
        }
        addTree(document, builder);
    } catch (const Standard_Failure& failure) {
        throw Refusal(FileText::tr("The geometry is damaged. %1").arg(QString::fromUtf8(failure.GetMessageString())));
    }
}

}  // namespace grip3d::convert
