#pragma once

#include "scene/ObjectTable.h"

#include <set>

namespace grip3d {

/// Keeps count of the rare kinds of object, so that a scene without any pays nothing for them.
class Census {
public:
    void add(const ObjectRecord& record) {
        m_strokes += record.mesh.primitive() != Primitive::Triangles ? 1 : 0;
        if (!record.extra().label.isEmpty())
            m_labelled.insert(record.id);
    }
    void remove(const ObjectRecord& record) {
        m_strokes -= record.mesh.primitive() != Primitive::Triangles ? 1 : 0;
        m_labelled.erase(record.id);
    }

    /// Whether any object has lines or points.
    bool hasStrokes() const { return m_strokes > 0; }
    const std::set<ObjectId>& labelled() const { return m_labelled; }

private:
    qsizetype m_strokes = 0;
    std::set<ObjectId> m_labelled;
};

}  // namespace grip3d
