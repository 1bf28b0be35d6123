#include "files/3mf/SlicerSettings.h"

#include "files/3mf/XmlScanner.h"

namespace grip3d {

std::map<quint32, SlicedObject> readSlicerSettings(ZipArchive& archive) {
    std::map<quint32, SlicedObject> objects;
    for (const QString& path :
         {QStringLiteral("Metadata/Slic3r_PE_model.config"), QStringLiteral("Metadata/model_settings.config")}) {
        if (!archive.contains(path))
            continue;
        SlicedObject* object = nullptr;
        std::optional<SlicedObject::Range> volume;
        for (XmlScanner xml(archive.read(path), path); xml.next();) {
            if (xml.is(u"object")) {
                object = &objects[xml.index(u"id")];
                volume.reset();
            } else if (xml.is(u"volume")) {
                volume = {xml.index(u"firstid"), xml.index(u"lastid")};
            } else if (object && object->name.isEmpty() && xml.text(u"key") == u"name") {
                object->name = xml.text(u"value").toString();
            } else if (object && volume && xml.text(u"key") == u"volume_type" && xml.text(u"value") != u"ModelPart") {
                object->helpers.push_back(*volume);
            }
        }
    }
    return objects;
}

}  // namespace grip3d
