#pragma once

#include <grip3d/Element.h>
#include <grip3d/Mesh.h>

#include <QList>
#include <QSet>

namespace grip3d {

inline size_t qHash(const Element& element, size_t seed = 0) {
    return qHashMulti(seed, element.object, int(element.kind), element.index);
}

/// Whether `mesh` has an element of that kind and index.
bool hasElement(const Mesh& mesh, const Element& element);

/// The selected faces, edges and vertices, in order. Each function that changes it returns whether it did.
class GRIP3D_PRIVATE_EXPORT ElementSelection {
public:
    const QList<Element>& elements();
    bool set(const QList<Element>& list);
    /// The list is compacted later, because doing that each time would make removing many objects quadratic.
    bool removeObject(ObjectId object);
    /// Drops the elements of `object` that its new `mesh` does not have.
    bool fitTo(ObjectId object, const Mesh& mesh);

private:
    QList<Element> m_elements;
    QSet<ObjectId> m_objects;
    bool m_hasRemovedObjects = false;
};

}  // namespace grip3d
