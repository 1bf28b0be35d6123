#include "scene/ElementSelection.h"

#include <utility>

namespace grip3d {

bool hasElement(const Mesh& mesh, const Element& element) {
    if (element.index < 0)
        return false;
    switch (element.kind) {
    case Element::Kind::Face: return element.index < mesh.faceCount();
    case Element::Kind::Edge: return element.index < mesh.edgeCount();
    case Element::Kind::Vertex: return element.index < std::ssize(mesh.vertices());
    }
    return false;
}

const QList<Element>& ElementSelection::elements() {
    if (std::exchange(m_hasRemovedObjects, false))
        m_elements.removeIf([this](const Element& element) { return !m_objects.contains(element.object); });
    return m_elements;
}

bool ElementSelection::set(const QList<Element>& list) {
    const QList<Element> before = elements();
    QSet<Element> seen;
    m_elements.clear();
    m_objects.clear();
    for (const Element& element : list) {
        if (seen.insert(element); seen.size() > m_elements.size())
            m_elements.append(element);
        m_objects.insert(element.object);
    }
    return m_elements != before;
}

bool ElementSelection::removeObject(ObjectId object) {
    const bool wasSelected = m_objects.remove(object);
    m_hasRemovedObjects = m_hasRemovedObjects || wasSelected;
    return wasSelected;
}

bool ElementSelection::fitTo(ObjectId object, const Mesh& mesh) {
    if (!m_objects.contains(object))
        return false;
    QList<Element> kept = elements();
    const auto isGone = [&](const Element& element) { return element.object == object && !hasElement(mesh, element); };
    return kept.removeIf(isGone) > 0 && set(kept);
}

}  // namespace grip3d
