#include <grip3d/SceneEditor.h>

#include "commands/Ancestry.h"
#include "commands/SceneRecording.h"

#include <grip3d/SceneCommand.h>

#include <QSet>

namespace grip3d {
namespace {

// Generates "Bolt (2)", "Bolt (3)" and so on, above the highest number that the scene has for that name. A number
// without brackets is part of the name, because "Bearing 6205" is not a copy of "Bearing 6204".
class NameNumbers {
public:
    explicit NameNumbers(const Scene& scene) {
        for (const ObjectId object : scene.objects()) {
            const auto [stem, number] = split(scene.name(object));
            m_highest[stem] = std::max(m_highest.value(stem), number);
        }
    }

    QString next(const QString& name) {
        const QString stem = split(name).first;
        const qint64 number = ++m_highest[stem];
        return name.isEmpty() || number == 1 ? name : QStringLiteral("%1 (%2)").arg(stem, QString::number(number));
    }

private:
    static std::pair<QString, qint64> split(const QString& name) {
        const qsizetype space = name.lastIndexOf(u" (");
        const qint64 number =
            space > 0 && name.endsWith(u')') ? QStringView(name).chopped(1).mid(space + 2).toInt() : 0;
        return number > 0 ? std::pair(name.left(space), number) : std::pair(name, qint64(1));
    }

    QHash<QString, qint64> m_highest;
};

// Returns the first of `siblings`, starting at `before`, that is not being moved.
ObjectId firstUnmoved(const QList<ObjectId>& siblings, ObjectId before, const QSet<ObjectId>& moved) {
    const auto found = std::find_if(std::find(siblings.begin(), siblings.end(), before), siblings.end(),
                                    [&](ObjectId sibling) { return !moved.contains(sibling); });
    return found == siblings.end() ? 0 : *found;
}

// Returns the lowest common ancestor of `objects`, and its child on the path to the first of them.
std::pair<ObjectId, ObjectId> commonAncestorOf(const Scene& scene, const QList<ObjectId>& objects) {
    ObjectId branch = objects.first();
    for (const ObjectId object : objects) {
        const auto isCommon = [&](ObjectId above) { return above == scene.parentObject(branch); };
        while (scene.parentObject(branch) != 0 && !anyAncestorOrSelf(scene, object, isCommon))
            branch = scene.parentObject(branch);
    }
    return {scene.parentObject(branch), branch};
}

template <typename Value, typename Setter>
StateSwap propertySwap(QHash<ObjectId, Value> values, Value (Scene::*get)(ObjectId) const, Setter set) {
    return [values = std::move(values), get, set](Scene& target) mutable {
        for (auto each = values.begin(); each != values.end(); ++each) {
            if (target.contains(each.key()))
                (target.*set)(each.key(), std::exchange(each.value(), (target.*get)(each.key())));
        }
    };
}

// Moves objects out from under their parents. Those that a former ancestor hid or locked stay hidden or locked.
void moveOut(SceneRecording& recording, Scene& scene, const QList<ObjectId>& objects,
             const std::function<void(ObjectId)>& move) {
    const auto isHiddenInTree = [&](ObjectId object) {
        return anyAncestorOrSelf(scene, object, [&](ObjectId each) { return !scene.isVisible(each); });
    };
    recording.note(placeSwap(scene, objects));
    QHash<ObjectId, bool> visible, locked;
    for (const ObjectId object : objects) {
        const bool wasHidden = isHiddenInTree(object);
        const bool wasLocked = isLockedInTree(scene, object);
        move(object);
        if (wasHidden && !isHiddenInTree(object))
            visible.insert(object, false);
        if (wasLocked && !isLockedInTree(scene, object))
            locked.insert(object, true);
    }
    recording.perform(propertySwap(visible, &Scene::isVisible, &Scene::setVisible));
    recording.perform(propertySwap(locked, &Scene::isLocked, &Scene::setLocked));
}

// Returns true if a change may begin. An edit of the objects in `affected` is cancelled first, so that its slots do
// not run in the middle of the change.
bool mayBegin(const QPointer<Scene>& scene, const QList<ObjectId>& affected = {}) {
    if (!scene || SceneCommand::isReplaying())
        return false;
    scene->cancelEditOf(affected);
    return !scene.isNull();
}

template <typename Value, typename Setter>
void assignProperty(Scene* scene, QUndoStack* stack, const QString& text, const QList<ObjectId>& objects,
                    Value (Scene::*get)(ObjectId) const, Setter set, const Value& value) {
    QHash<ObjectId, Value> values;
    for (const ObjectId object : existingIn(*scene, objects)) {
        if ((scene->*get)(object) != value)
            values.insert(object, value);
    }
    if (!values.isEmpty())
        SceneRecording(*scene, stack, text).perform(propertySwap(std::move(values), get, set));
}

// Returns those of `objects` for which `isOn` does not yet return `on`.
QList<ObjectId> toBeSwitched(const Scene* scene, QList<ObjectId> objects, bool (Scene::*isOn)(ObjectId) const,
                             bool on) {
    objects.removeIf(
        [&](ObjectId object) { return !scene || !scene->contains(object) || (scene->*isOn)(object) == on; });
    return objects;
}

}  // namespace

SceneEditor::SceneEditor(Scene* scene, QUndoStack* stack) : m_scene(scene), m_stack(stack) {}

QList<ObjectId> SceneEditor::add(const Model& model, ObjectId parent) {
    if (!mayBegin(m_scene) || model.parts().isEmpty() || !canReparent({}, parent))
        return {};
    const auto isTopLevel = [](const Model::Part& part) { return part.parent == Model::noParent; };
    const QString& name = model.parts().first().name;
    const bool isNamed = !name.isEmpty() && std::count_if(model.parts().begin(), model.parts().end(), isTopLevel) == 1;
    // The second line is for menus and tooltips, which would interpret a name as markup.
    SceneRecording recording(*m_scene, m_stack,
                             isNamed ? tr("Add %1").arg(name.simplified()) + u'\n' + tr("Add") : tr("Add"));
    QList<ObjectId> added = m_scene->add(model, parent);
    recording.note(presenceSwap(added));
    m_scene->setSelection(added);
    return added;
}

void SceneEditor::remove(const QList<ObjectId>& objects) {
    if (mayBegin(m_scene, objects) && !existingIn(*m_scene, objects).isEmpty())
        SceneRecording(*m_scene, m_stack, tr("Delete")).perform(presenceSwap(objects));
}

QList<ObjectId> SceneEditor::duplicate(const QList<ObjectId>& objects) {
    const QList<ObjectId> originals = mayBegin(m_scene) ? topmostInTreeOrder(*m_scene, objects) : QList<ObjectId>();
    if (originals.isEmpty())
        return {};
    SceneRecording recording(*m_scene, m_stack, tr("Duplicate"));
    NameNumbers names(*m_scene);
    QList<ObjectId> copies;
    for (const ObjectId original : originals) {
        copies.append(m_scene->duplicate(original));
        m_scene->setName(copies.last(), names.next(m_scene->name(original)));
        // A copy starts in the same place as its original, so the user must be able to move it.
        m_scene->setLocked(copies.last(), false);
    }
    recording.note(presenceSwap(copies));
    m_scene->setSelection(copies);
    return copies;
}

ObjectId SceneEditor::group(const QList<ObjectId>& objects) {
    const QList<ObjectId> members =
        mayBegin(m_scene, objects) ? topmostInTreeOrder(*m_scene, objects) : QList<ObjectId>();
    if (members.isEmpty())
        return 0;
    const std::pair<ObjectId, ObjectId> common = commonAncestorOf(*m_scene, members);
    const ObjectId parent = common.first;
    SceneRecording recording(*m_scene, m_stack, tr("Group"));
    const ObjectId added = m_scene->add(Mesh(), {}, parent);
    m_scene->setName(added, NameNumbers(*m_scene).next(tr("Group", "the name of a new group")));
    m_scene->setSealed(added, true);
    m_scene->setParentObject(added, parent, common.second);
    recording.note(presenceSwap({added}));
    moveOut(recording, *m_scene, members, [&](ObjectId member) { m_scene->setParentObject(member, added); });
    m_scene->setSelection({added});
    return added;
}

QList<ObjectId> SceneEditor::ungroup(const QList<ObjectId>& objects) {
    if (!mayBegin(m_scene, objects))
        return {};
    QList<ObjectId> holders = topmostInTreeOrder(*m_scene, objects);
    holders.removeIf([this](ObjectId holder) { return m_scene->childObjects(holder).isEmpty(); });
    QList<ObjectId> members;
    for (const ObjectId holder : std::as_const(holders))
        members += m_scene->childObjects(holder);
    if (members.isEmpty())
        return {};
    SceneRecording recording(*m_scene, m_stack, tr("Ungroup"));
    moveOut(recording, *m_scene, members, [this](ObjectId member) {
        const ObjectId holder = m_scene->parentObject(member);
        m_scene->setParentObject(member, m_scene->parentObject(holder), holder);
    });
    holders.removeIf(
        [this](ObjectId holder) { return !isBareGroup(*m_scene, holder) || !m_scene->childObjects(holder).isEmpty(); });
    recording.perform(presenceSwap(holders));
    m_scene->setSelection(existingIn(*m_scene, members));
    return members;
}

bool SceneEditor::canReparent(const QList<ObjectId>& objects, ObjectId parent) const {
    return m_scene && (parent == 0 || m_scene->contains(parent)) &&
           !anyAncestorOrSelf(*m_scene, parent, [&](ObjectId above) { return objects.contains(above); });
}

bool SceneEditor::reparent(const QList<ObjectId>& objects, ObjectId parent, ObjectId before) {
    if (!mayBegin(m_scene, objects) || !canReparent(objects, parent))
        return false;
    const QList<ObjectId> moved = topmostInTreeOrder(*m_scene, objects);
    const QList<ObjectId> siblings = m_scene->childObjects(parent);
    const ObjectId anchor = firstUnmoved(siblings, before, {moved.begin(), moved.end()});
    const qsizetype end = anchor == 0 ? siblings.size() : siblings.indexOf(anchor);
    if (end >= moved.size() && std::equal(moved.begin(), moved.end(), siblings.begin() + (end - moved.size())))
        return true;
    SceneRecording recording(*m_scene, m_stack, tr("Rearrange"));
    recording.note(placeSwap(*m_scene, moved));
    for (const ObjectId object : moved)
        m_scene->setParentObject(object, parent, anchor);
    return true;
}

void SceneEditor::rename(ObjectId object, const QString& name) {
    if (mayBegin(m_scene))
        assignProperty(m_scene, m_stack, tr("Rename"), {object}, &Scene::name, &Scene::setName, name);
}

void SceneEditor::setColor(const QList<ObjectId>& objects, const QColor& color) {
    // Convert to the form that the scene stores, so that the same colour in another colour spec pushes no command.
    const QColor stored = color.isValid() ? QColor::fromRgba(color.rgba()) : color;
    if (mayBegin(m_scene))
        assignProperty(m_scene, m_stack, tr("Change colour"), objects, &Scene::color, &Scene::setColor, stored);
}

void SceneEditor::setOpacity(const QList<ObjectId>& objects, double opacity) {
    if (mayBegin(m_scene))
        assignProperty(m_scene, m_stack, tr("Change opacity"), objects, &Scene::opacity, &Scene::setOpacity,
                       qBound(0.0, opacity, 1.0));
}

void SceneEditor::setVisible(const QList<ObjectId>& objects, bool visible) {
    if (mayBegin(m_scene, toBeSwitched(m_scene, objects, &Scene::isVisible, visible)))
        assignProperty(m_scene, m_stack, visible ? tr("Show") : tr("Hide"), objects, &Scene::isVisible,
                       &Scene::setVisible, visible);
}

void SceneEditor::setLocked(const QList<ObjectId>& objects, bool locked) {
    if (mayBegin(m_scene, toBeSwitched(m_scene, objects, &Scene::isLocked, locked)))
        assignProperty(m_scene, m_stack, locked ? tr("Lock") : tr("Unlock"), objects, &Scene::isLocked,
                       &Scene::setLocked, locked);
}

}  // namespace grip3d
