#include <grip3d/Actions.h>

#include <grip3d/SceneEditor.h>

#include "commands/Ancestry.h"
#include "panels/ActionLabels.h"
#include "panels/Chooser.h"

#include <QEvent>
#include <map>

namespace grip3d {

class Actions::Parts {
public:
    using View = ManipulatorWidget;

    Parts(Actions& actions, View& target) : owner(actions), view(target) {
        tools = choice({SelectTool, TranslateTool, RotateTool, ScaleTool, CombinedTool, BoxTool, DirectTool},
                       &View::tool, &View::setTool, &View::toolChanged);
        spaces = choice({WorldSpace, LocalSpace, ParentSpace, ViewSpace, CustomSpace}, &View::space, &View::setSpace,
                        &View::spaceChanged);
        // CustomSpace has no axes until they are picked or set, so its action is hidden unless it is in use.
        QAction* customSpace = spaces->actions().constLast();
        customSpace->setVisible(customSpace->isChecked());
        connect(customSpace, &QAction::toggled, customSpace, &QAction::setVisible);
        pivots = choice({CenterPivot, ActiveOriginPivot, IndividualOriginsPivot, CustomPivot}, &View::pivot,
                        &View::setPivot, &View::pivotChanged);
        selectionModes = choice({ObjectSelection, FaceSelection, EdgeSelection, VertexSelection}, &View::selectionMode,
                                &View::setSelectionMode, &View::selectionModeChanged);
        projections = choice({PerspectiveProjection, OrthographicProjection}, &View::projection, &View::setProjection,
                             &View::projectionChanged);
        displayStyles = choice({ShadedWithEdgesStyle, ShadedStyle, WireframeStyle, XRayStyle}, &View::displayStyle,
                               &View::setDisplayStyle, &View::displayStyleChanged);
        navigations = choice({StandardNavigation, BlenderNavigation, MayaNavigation, SolidWorksNavigation,
                              FusionNavigation, FreeCadNavigation, RhinoNavigation, MapNavigation},
                             &View::navigation, &View::setNavigation, &View::navigationChanged);
        views = groupOf({FrontView, BackView, LeftView, RightView, TopView, BottomView, IsometricView});
        connect(views, &QActionGroup::triggered, &owner,
                [this](const QAction* action) { view.setView(StandardView(action->data().toInt())); });
        addSnapTargets();
        addSingles();

        connect(view.manipulator(), &Manipulator::sceneChanged, &owner, [this] { followScene(); });
        followScene();
    }

    void describeAll() const {
        const Bindings bindings = view.bindings();
        for (const auto& [action, label] : labels)
            label().describe(*action, bindings);
    }

    Actions& owner;
    View& view;
    QActionGroup *tools, *spaces, *selectionModes, *pivots, *snapTargets = nullptr, *projections, *displayStyles,
                                                            *navigations, *views;
    std::map<SingleAction, QAction*> singles;

private:
    template <typename Enum>
    QAction* create(Enum value) {
        auto* action = new QAction(&owner);
        action->setData(int(value));
        ActionLabel::of(value).setIconAndShortcut(*action);
        labels.emplace_back(action, [value] { return ActionLabel::of(value); });
        return action;
    }

    template <typename Enum>
    QActionGroup* groupOf(std::initializer_list<Enum> values) {
        auto* result = new QActionGroup(&owner);
        for (const Enum value : values)
            result->addAction(create(value));
        return result;
    }

    // Connects `apply` to toggled() rather than triggered(), so that setChecked() also updates the view.
    template <typename Signal, typename IsOn, typename Apply>
    void bind(QAction* action, Signal changed, IsOn isOn, Apply apply) {
        action->setCheckable(true);
        action->setChecked(isOn());
        connect(&view, changed, action, [action, isOn] { action->setChecked(isOn()); });
        connect(action, &QAction::toggled, &owner, [isOn, apply](bool checked) {
            if (checked != isOn())
                apply(checked);
        });
    }

    template <typename Enum>
    QActionGroup* choice(std::initializer_list<Enum> values, Enum (View::*get)() const, void (View::*set)(Enum),
                         void (View::*changed)(Enum)) {
        QActionGroup* result = groupOf(values);
        for (QAction* action : result->actions()) {
            const auto value = Enum(action->data().toInt());
            bind(
                action, changed, [this, get, value] { return (view.*get)() == value; },
                [this, set, value](bool checked) {
                    if (checked)
                        (view.*set)(value);
                });
        }
        return result;
    }

    void addSnapTargets() {
        snapTargets = groupOf({SnapToVertices, SnapToEdges, SnapToFaces, SnapToGrid, SnapToMates});
        snapTargets->setExclusive(false);
        for (QAction* action : snapTargets->actions()) {
            const auto target = SnapTarget(action->data().toInt());
            bind(
                action, &View::snapTargetsChanged, [this, target] { return view.snapTargets().testFlag(target); },
                [this, target](bool checked) {
                    view.setSnapTargets(view.snapTargets().setFlag(target, checked));
                    if (checked)
                        view.setSnapEnabled(true);
                });
        }
    }

    void addSwitch(SingleAction which, bool (View::*get)() const, void (View::*set)(bool),
                   void (View::*changed)(bool)) {
        bind(
            singles[which] = create(which), changed, [this, get] { return (view.*get)(); },
            [this, set](bool checked) { (view.*set)(checked); });
    }

    template <typename Run>
    void addCommand(SingleAction which, Run run) {
        connect(singles[which] = create(which), &QAction::triggered, &view, run);
    }

    void addSingles() {
        using enum SingleAction;
        addSwitch(Snap, &View::snapEnabled, &View::setSnapEnabled, &View::snapEnabledChanged);
        addSwitch(AlignToFaces, &View::alignToFaces, &View::setAlignToFaces, &View::alignToFacesChanged);
        addSwitch(Collisions, &View::collisionsEnabled, &View::setCollisionsEnabled, &View::collisionsEnabledChanged);
        addSwitch(ShowGap, &View::gapVisible, &View::setGapVisible, &View::gapVisibleChanged);
        addSwitch(Measure, &View::isMeasuring, &View::setMeasuring, &View::measuringChanged);
        addCommand(Mate, &View::pickMate);
        addSwitch(Fly, &View::isFlying, &View::setFlying, &View::flyingChanged);
        // Flying is controlled with the keyboard, so the view needs the focus.
        connect(singles[Fly], &QAction::triggered, &view, qOverload<>(&QWidget::setFocus));
        addCommand(PickPivot, &View::pickPivot);
        addCommand(PickGizmoFrame, &View::pickGizmoFrame);
        addCommand(FitAll, &View::fitAll);
        addCommand(FitSelection, &View::fitSelection);
        addCommand(SelectAll, &View::selectAll);
        addCommand(DropToGround, &View::dropToGround);
        addCommand(LayFlat, &View::pickFaceToLayFlat);
        addCommand(Duplicate, [this] { editor().duplicate(view.scene()->selection()); });
        addCommand(Remove, [this] { editor().remove(whollyUnlocked()); });
        addCommand(Group, [this] { editor().group(unlockedSelection(*view.scene())); });
        addCommand(Ungroup, [this] { editor().ungroup(whollyUnlocked()); });
    }

    QList<ObjectId> whollyUnlocked() const {
        return withoutLocksBelow(*view.scene(), unlockedSelection(*view.scene()));
    }

    // Cancel any edit in progress first. Otherwise its undo command would be pushed after one that started later.
    SceneEditor editor() const {
        view.manipulator()->cancel();
        return {view.scene(), view.undoStack()};
    }

    void followScene() {
        sceneConnections = std::make_unique<QObject>();
        const Scene* scene = view.scene();
        connect(scene, &Scene::selectionChanged, sceneConnections.get(), [this] {
            if (!removalPending)
                enableForSelection();
        });
        connect(scene, &Scene::objectsRemoved, sceneConnections.get(), [this] { removalPending = true; });
        // Not a loop over a list: MinGW would fill that with the addresses of its import stubs, which are no signals.
        const auto enableAfter = [&](auto signal) {
            connect(scene, signal, sceneConnections.get(), [this] { enableLater(); });
        };
        enableAfter(&Scene::objectsAdded);
        enableAfter(&Scene::objectsRemoved);
        enableAfter(&Scene::objectsReparented);
        enableAfter(&Scene::objectsChanged);
        enableForSelection();
    }

    // Deferred, so that a loop that changes many objects scans the selection only once.
    void enableLater() {
        if (!std::exchange(enableUpdatePending, true))
            QMetaObject::invokeMethod(&owner, [this] { enableForSelection(); }, Qt::QueuedConnection);
    }

    void enableForSelection() {
        using enum SingleAction;
        enableUpdatePending = removalPending = false;
        const Scene& scene = *view.scene();
        const QList<ObjectId> unlocked = unlockedSelection(scene);
        for (const SingleAction which : {FitSelection, Duplicate})
            singles[which]->setEnabled(!scene.selection().isEmpty());
        for (const SingleAction which : {DropToGround, Group})
            singles[which]->setEnabled(!unlocked.isEmpty());
        const QList<ObjectId> free = withoutLocksBelow(scene, unlocked);
        singles[Remove]->setEnabled(!free.isEmpty());
        singles[Ungroup]->setEnabled(std::any_of(
            free.begin(), free.end(), [&](ObjectId holder) { return !scene.childObjects(holder).isEmpty(); }));
    }

    std::vector<std::pair<QAction*, std::function<ActionLabel()>>> labels;
    std::unique_ptr<QObject> sceneConnections;
    bool enableUpdatePending = false;
    // Removing selected objects one by one changes the selection each time. This avoids scanning it after each removal.
    bool removalPending = false;
};

Actions::Actions(ManipulatorWidget& view) : QObject(&view), m_parts(std::make_unique<Parts>(*this, view)) {
    m_parts->describeAll();
    view.installEventFilter(this);
    connect(&view, &ManipulatorWidget::bindingsChanged, this, [this] { m_parts->describeAll(); });
}

Actions::~Actions() = default;

bool Actions::eventFilter(QObject* watched, QEvent* event) {
    // By the time the view is shown, the host has set its own shortcuts.
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::Show)
        m_parts->describeAll();
    return QObject::eventFilter(watched, event);
}

QToolButton* Actions::createChooser(QActionGroup& choices, QWidget* parent) {
    return new Chooser(choices, parent);
}

QActionGroup* Actions::tools() const {
    return m_parts->tools;
}

QActionGroup* Actions::spaces() const {
    return m_parts->spaces;
}

QActionGroup* Actions::pivots() const {
    return m_parts->pivots;
}

QActionGroup* Actions::selectionModes() const {
    return m_parts->selectionModes;
}

QActionGroup* Actions::snapTargets() const {
    return m_parts->snapTargets;
}

QActionGroup* Actions::displayStyles() const {
    return m_parts->displayStyles;
}

QActionGroup* Actions::projections() const {
    return m_parts->projections;
}

QActionGroup* Actions::navigations() const {
    return m_parts->navigations;
}

QActionGroup* Actions::views() const {
    return m_parts->views;
}

QAction* Actions::snap() const {
    return m_parts->singles.at(SingleAction::Snap);
}

QAction* Actions::alignToFaces() const {
    return m_parts->singles.at(SingleAction::AlignToFaces);
}

QAction* Actions::collisions() const {
    return m_parts->singles.at(SingleAction::Collisions);
}

QAction* Actions::showGap() const {
    return m_parts->singles.at(SingleAction::ShowGap);
}

QAction* Actions::measure() const {
    return m_parts->singles.at(SingleAction::Measure);
}

QAction* Actions::mate() const {
    return m_parts->singles.at(SingleAction::Mate);
}

QAction* Actions::fly() const {
    return m_parts->singles.at(SingleAction::Fly);
}

QAction* Actions::pickGizmoFrame() const {
    return m_parts->singles.at(SingleAction::PickGizmoFrame);
}

QAction* Actions::pickPivot() const {
    return m_parts->singles.at(SingleAction::PickPivot);
}

QAction* Actions::fitAll() const {
    return m_parts->singles.at(SingleAction::FitAll);
}

QAction* Actions::fitSelection() const {
    return m_parts->singles.at(SingleAction::FitSelection);
}

QAction* Actions::selectAll() const {
    return m_parts->singles.at(SingleAction::SelectAll);
}

QAction* Actions::dropToGround() const {
    return m_parts->singles.at(SingleAction::DropToGround);
}

QAction* Actions::layFlat() const {
    return m_parts->singles.at(SingleAction::LayFlat);
}

QAction* Actions::duplicate() const {
    return m_parts->singles.at(SingleAction::Duplicate);
}

QAction* Actions::remove() const {
    return m_parts->singles.at(SingleAction::Remove);
}

QAction* Actions::group() const {
    return m_parts->singles.at(SingleAction::Group);
}

QAction* Actions::ungroup() const {
    return m_parts->singles.at(SingleAction::Ungroup);
}

}  // namespace grip3d
