#pragma once

#include "files/3mf/XmlScanner.h"
#include "files/ModelBuilder.h"
#include "files/Progress.h"

#include <map>

namespace grip3d {

// One model file of a 3MF archive, as it is written.
class ThreeMfFile {
public:
    static constexpr quint32 none = ~0U;
    // A component, or an item of the build.
    struct Reference {
        QString path;  // empty for the same file
        quint32 object;
        AffineMatrix matrix;
    };
    // A group of properties, and an entry of it for each corner.
    struct Paint {
        quint32 group;
        std::array<quint32, 3> entries;
    };
    struct Object {
        QString name;
        bool isHelper = false;
        MeshArrays mesh;
        std::vector<Paint> paints;  // for each triangle, if any has one
        std::vector<Reference> components;
    };
    struct Group {
        std::vector<QRgb> colors;
        quint32 texture = none;
        std::vector<Eigen::Vector2f> coordinates;
        // For layers of other groups: the lowest layer, and its entry for each of this group's.
        quint32 base = none;
        std::vector<quint32> baseEntries;
    };
    struct Texture {
        QString path;
        Material::Wrap wrapX, wrapY;
    };

    ThreeMfFile(const QByteArray& bytes, const QString& name, ModelBuilder& builder, Progress progress);

    double metersPerUnit = 0.001;
    std::map<quint32, Object> objects;
    std::map<quint32, Group> groups;
    std::map<quint32, Texture> textures;
    std::vector<Reference> items;

private:
    void readRoot(const XmlScanner& xml);
    void readTriangle(const XmlScanner& xml, Object& object) const;
    void readProperty(const XmlScanner& xml, ModelBuilder& builder);

    Paint m_objectPaint{none, {}};
    Group* m_group = nullptr;
};

}  // namespace grip3d
