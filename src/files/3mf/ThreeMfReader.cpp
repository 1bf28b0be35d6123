#include "files/3mf/SlicerSettings.h"
#include "files/3mf/ThreeMfFile.h"
#include "files/Limits.h"
#include "files/Readers.h"
#include "files/Textures.h"

namespace grip3d {
namespace {

// Turns the build of a 3MF archive into parts. Each model file is read once, and each object's meshes are made once.
class ThreeMfBuild {
public:
    ThreeMfBuild(const QByteArray& bytes, ModelBuilder& builder, const Progress& progress)
        : m_archive(bytes), m_builder(builder), m_textures(builder, {}), m_progress(progress) {}

    void addParts() {
        const QString path = rootPath();
        ThreeMfFile& root = fileAt(path);
        for (const auto& [id, settings] : readSlicerSettings(m_archive)) {
            if (const auto found = root.objects.find(id); found != root.objects.end())
                apply(settings, found->second);
        }
        m_builder.setFrame(root.metersPerUnit, ZUp);
        for (const ThreeMfFile::Reference& item : root.items)
            add(item, path, Model::noParent);
    }

private:
    void warnOfHelper() {
        m_builder.warn(FileText::tr("A slicer's modifiers, support blockers and negative volumes are left out."));
    }

    void apply(SlicedObject settings, ThreeMfFile::Object& object) {
        if (!settings.name.isEmpty())
            object.name = settings.name;
        std::ranges::sort(settings.helpers, std::greater(), &SlicedObject::Range::first);
        for (const auto [first, last] : settings.helpers) {
            if (first > last || last >= object.mesh.indices.size() / 3)
                throw Refusal(FileText::tr("The slicer's settings refer to triangles that do not exist."));
            warnOfHelper();
            const qint64 from = first, to = qint64(last) + 1;
            object.mesh.indices.erase(object.mesh.indices.begin() + 3 * from, object.mesh.indices.begin() + 3 * to);
            if (!object.paints.empty())
                object.paints.erase(object.paints.begin() + from, object.paints.begin() + to);
        }
    }

    QString rootPath() {
        const QString name = QStringLiteral("_rels/.rels");
        for (XmlScanner xml(m_archive.read(name), name); xml.next();) {
            if (xml.is(u"Relationship") && xml.text(u"Type").endsWith(u"/3dmodel"))
                return xml.text(u"Target").toString();
        }
        throw Refusal(FileText::tr("The archive has no 3D model."));
    }

    ThreeMfFile& fileAt(const QString& path) {
        if (!m_files.contains(path)) {
            const double done = 1 - std::pow(0.5, double(m_files.size()));
            m_files.try_emplace(path, m_archive.read(path), path, m_builder, m_progress.stage(done, (1 + done) / 2));
        }
        return m_files.at(path);
    }

    // The builder's limits on parts and nesting end a cycle.
    void add(const ThreeMfFile::Reference& reference, const QString& from, qsizetype parent) {
        m_progress.reportThrottled(0, 1);
        const QString& path = reference.path.isEmpty() ? from : reference.path;
        ThreeMfFile& file = fileAt(path);
        const auto found = file.objects.find(reference.object);
        if (found == file.objects.end())
            throw Refusal(FileText::tr("The file refers to object %1, which does not exist.").arg(reference.object));
        ThreeMfFile::Object& object = found->second;
        if (object.isHelper && parent != Model::noParent)
            return warnOfHelper();
        if (!object.mesh.indices.empty()) {
            m_shapes[&object] = shapesOf(file, object);
            object.mesh = {};
        }
        const AffineMatrix matrix = reference.matrix * Eigen::Scaling(file.metersPerUnit / fileAt(from).metersPerUnit);
        const qsizetype part = m_builder.add({object.name, {}, {}, {}, parent}, matrix, m_shapes[&object]);
        for (const ThreeMfFile::Reference& component : object.components)
            add(component, path, part);
    }

    // One shape for each texture, and one for all other triangles.
    std::vector<Shape> shapesOf(const ThreeMfFile& file, const ThreeMfFile::Object& object) {
        if (object.paints.empty())
            return {object.mesh.toShape()};
        if (std::ranges::max(object.mesh.indices) >= object.mesh.vertices.size())
            throw Refusal(FileText::tr("A mesh has an index that is out of range."));
        std::map<quint32, MeshArrays> byTexture;
        for (size_t corner = 0; corner < object.mesh.indices.size(); ++corner) {
            const ThreeMfFile::Paint& paint = object.paints[corner / 3];
            const auto [group, entry] = propertyOf(file, paint.group, paint.entries[corner % 3]);
            MeshArrays& mesh = byTexture[group.texture];
            mesh.indices.push_back(quint32(mesh.vertices.size()));
            mesh.vertices.push_back(object.mesh.vertices[object.mesh.indices[corner]]);
            if (group.texture == ThreeMfFile::none)
                mesh.vertexColors.push_back(entry < group.colors.size() ? group.colors[entry] : qRgb(200, 200, 200));
            else
                mesh.coordinates.push_back(entry < group.coordinates.size() ? group.coordinates[entry]
                                                                            : Eigen::Vector2f(0, 0));
        }
        std::vector<Shape> shapes;
        for (auto& [id, mesh] : byTexture) {
            if (const auto texture = file.textures.find(id); texture != file.textures.end()) {
                const auto& [path, wrapX, wrapY] = texture->second;
                mesh.material = {m_textures.fromBytes(path, [&] { return m_archive.read(path); }), wrapX, wrapY,
                                 Material::Alpha::Ignore};
            }
            shapes.push_back(mesh.toShape());
        }
        return shapes;
    }

    static std::pair<const ThreeMfFile::Group&, quint32> propertyOf(const ThreeMfFile& file, quint32 id,
                                                                    quint32 entry) {
        static const ThreeMfFile::Group missing;
        const auto groupAt = [&](quint32 key) -> const ThreeMfFile::Group& {
            return file.groups.contains(key) ? file.groups.at(key) : missing;
        };
        const ThreeMfFile::Group& group = groupAt(id);
        if (group.base == ThreeMfFile::none)
            return {group, entry};
        return {groupAt(group.base), entry < group.baseEntries.size() ? group.baseEntries[entry] : 0};
    }

    ZipArchive m_archive;
    ModelBuilder& m_builder;
    Textures m_textures;
    Progress m_progress;
    std::map<QString, ThreeMfFile> m_files;
    std::map<const ThreeMfFile::Object*, std::vector<Shape>> m_shapes;
};

}  // namespace

void read3mf(const QByteArray& bytes, ModelBuilder& builder, const Progress& progress) {
    ThreeMfBuild(bytes, builder, progress).addParts();
}

}  // namespace grip3d
