#pragma once

#include "files/Limits.h"
#include "files/gltf/GltfFormat.h"

#include <QJsonArray>
#include <QJsonObject>

namespace grip3d {

// The binary chunk of a GLB that is being written, and the lists that describe it. Append to `bytes`, then close them.
struct GlbBuffer {
    // Adds `view` as the buffer view of all bytes appended since the previous view.
    qsizetype closeView(QJsonObject view = {}) {
        checkFileSize(bytes.size());
        view[u"buffer"] = 0;
        view[u"byteOffset"] = viewStart;
        view[u"byteLength"] = bytes.size() - viewStart;
        views.append(view);
        viewStart = bytes.append(-bytes.size() & 3, '\0').size();
        return views.size() - 1;
    }

    qsizetype closeAccessor(QJsonObject accessor, gltf::Target target) {
        accessor[u"bufferView"] = closeView({{"target", target}});
        accessors.append(accessor);
        return accessors.size() - 1;
    }

    QByteArray bytes;
    QJsonArray views, accessors;
    qsizetype viewStart = 0;
};

// Adds `list` to `object` unless it is empty, which glTF forbids.
inline void addList(QJsonObject& object, QStringView key, const QJsonArray& list) {
    if (!list.isEmpty())
        object[key] = list;
}

}  // namespace grip3d
