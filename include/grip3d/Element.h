#pragma once

#include <grip3d/Types.h>

#include <QMetaType>

namespace grip3d {

/// A face, an edge or a vertex of an object's mesh.
struct Element {
    /// The kinds of element, and what #index means for each.
    enum class Kind {
        Face,   ///< See Mesh::faceOf().
        Edge,   ///< See Mesh::edge().
        Vertex  ///< An index into Mesh::vertices(). Picking gives the first of several that share a position.
    };

    ObjectId object = 0;     ///< The object whose mesh it belongs to.
    Kind kind = Kind::Face;  ///< The kind of element.
    qsizetype index = -1;    ///< Its number in the mesh.

    /// Returns true if @p a and @p b name the same element.
    friend bool operator==(const Element& a, const Element& b) {
        return a.object == b.object && a.kind == b.kind && a.index == b.index;
    }
    /// Returns true if @p a and @p b differ.
    friend bool operator!=(const Element& a, const Element& b) { return !(a == b); }
};

}  // namespace grip3d

Q_DECLARE_METATYPE(grip3d::Element)
