#include "commands/SceneRecording.h"

#include "commands/Ancestry.h"

#include <grip3d/SceneCommand.h>

#include <QSet>

namespace grip3d {

class SwapCommand : public SceneCommand {
public:
    SwapCommand(const QString& text, Scene& target)
        : SceneCommand(target, text), m_selectionBefore(target.selection()) {}

    bool isEmpty() const { return m_swaps.empty(); }
    void append(StateSwap swap) { m_swaps.push_back(std::move(swap)); }
    void finish(const Scene& target) { m_selectionAfter = target.selection(); }

private:
    void undoIn(Scene& target) override { swapAll(target, m_swaps.rbegin(), m_swaps.rend(), m_selectionBefore); }
    void redoIn(Scene& target) override { swapAll(target, m_swaps.begin(), m_swaps.end(), m_selectionAfter); }

    template <typename Iterator>
    static void swapAll(Scene& target, Iterator swap, const Iterator& end, const QList<ObjectId>& selection) {
        for (; swap != end; ++swap)
            (*swap)(target);
        target.setSelection(existingIn(target, selection));
    }

    std::vector<StateSwap> m_swaps;
    QList<ObjectId> m_selectionBefore, m_selectionAfter;
};

namespace {

bool isPossibleParent(const Scene& scene, ObjectId parent) {
    return parent == 0 || scene.contains(parent);
}

// Objects that were taken out of the scene, grouped by parent, so that a deleted parent prevents only its own children
// from being restored.
struct TakenSiblings {
    ObjectId parent;
    Subtree subtree;
};

std::vector<TakenSiblings> takeByParent(Scene& scene, const QList<ObjectId>& objects) {
    QHash<ObjectId, QList<ObjectId>> siblings;
    for (const ObjectId object : topmostInTreeOrder(scene, objects))
        siblings[scene.parentObject(object)].append(object);
    std::vector<TakenSiblings> taken;
    for (auto each = siblings.cbegin(); each != siblings.cend(); ++each)
        taken.push_back({each.key(), scene.takeObjects(existingIn(scene, each.value()))});
    return taken;
}

// An object's position in the hierarchy.
struct TreePlace {
    ObjectId object, parent, before;
    Transform transform;
};

// The places of those of `objects` that exist. Siblings are listed from last to first.
std::vector<TreePlace> placesOf(const Scene& scene, const QList<ObjectId>& objects) {
    const QSet<ObjectId> listed(objects.begin(), objects.end());
    QSet<ObjectId> parents;
    for (const ObjectId object : existingIn(scene, objects))
        parents.insert(scene.parentObject(object));
    std::vector<TreePlace> places;
    for (const ObjectId parent : parents) {
        const QList<ObjectId> siblings = scene.childObjects(parent);
        for (qsizetype i = siblings.size() - 1; i >= 0; --i) {
            if (listed.contains(siblings[i]))
                places.push_back({siblings[i], parent, siblings.value(i + 1), scene.committedTransform(siblings[i])});
        }
    }
    return places;
}

void returnTo(Scene& scene, const TreePlace& place) {
    // The host may have rearranged the scene without the undo stack.
    if (!scene.contains(place.object) || !isPossibleParent(scene, place.parent) ||
        anyAncestorOrSelf(scene, place.parent, [&](ObjectId above) { return above == place.object; }))
        return;
    const bool hasSibling = scene.contains(place.before) && scene.parentObject(place.before) == place.parent;
    if (scene.setParentObject(place.object, place.parent, hasSibling ? place.before : 0))
        scene.setTransform(place.object, place.transform);
}

}  // namespace

StateSwap presenceSwap(const QList<ObjectId>& objects) {
    return [objects, taken = std::optional<std::vector<TakenSiblings>>()](Scene& scene) mutable {
        if (!taken) {
            taken = takeByParent(scene, objects);
            return;
        }
        for (const TakenSiblings& siblings : *taken) {
            if (isPossibleParent(scene, siblings.parent))
                scene.restore(siblings.subtree);
        }
        taken.reset();
    };
}

StateSwap placeSwap(const Scene& scene, const QList<ObjectId>& objects) {
    return [objects, places = placesOf(scene, objects)](Scene& target) mutable {
        // Going from last to first ensures that each object's next sibling is already back in place.
        for (const TreePlace& place : std::exchange(places, placesOf(target, objects)))
            returnTo(target, place);
    };
}

SceneRecording::SceneRecording(Scene& scene, QUndoStack* stack, const QString& text)
    : m_batch(scene), m_scene(scene), m_stack(stack), m_command(std::make_unique<SwapCommand>(text, scene)) {}

SceneRecording::~SceneRecording() {
    m_command->finish(m_scene);
    if (m_stack && !m_command->isEmpty())
        m_stack->push(m_command.release());
}

void SceneRecording::note(StateSwap swap) {
    m_command->append(std::move(swap));
}

void SceneRecording::perform(StateSwap swap) {
    swap(m_scene);
    note(std::move(swap));
}

}  // namespace grip3d
