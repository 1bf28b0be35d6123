#include "support/Pictures.h"

namespace grip3d::test {
namespace {

class SeveralViews : public PictureTest {};

TEST_F(SeveralViews, ShowOneEditLiveAndOnlyItsOwnerSignals) {
    const ObjectId box = addColored(cube, {}, Qt::blue);
    Stage other;
    other.widget.setScene(&scene);
    scene.setSelection({box});
    other.type("gz3");
    EXPECT_EQ(hueAt({0, -1, 3}), 'b');
    EXPECT_EQ(hueAt({0, -1, 0}), '-');
    type("gx1\n");
    other.type("\n");
    EXPECT_EQ(scene.transform(box).position, Vec(0, 0, 3));
    EXPECT_EQ(log.order, "");
    EXPECT_EQ(other.log.order, "(t)");
}

TEST(SeveralViewsLife, SceneAndViewsCanGoInAnyOrderInMidEdit) {
    std::array order{0, 1, 2};
    do {
        auto scene = std::make_unique<Scene>();
        std::array views{std::make_unique<Stage>(), std::make_unique<Stage>()};
        scene->setSelection({scene->add(Mesh::box(Vec::Ones()))});
        int cancels = 0;
        for (const auto& view : views)
            view->widget.setScene(scene.get());
        QObject::connect(&views[0]->widget, &ManipulatorWidget::canceled, [&] { ++cancels; });
        views[0]->type("gx1");
        for (const int doomed : order) {
            doomed == 2 ? scene.reset() : views[doomed].reset();
            for (const auto& view : views) {
                if (!view)
                    continue;
                view->moveTo({5, 5});
                EXPECT_EQ(view->widget.scene(), scene ? scene.get() : &view->scene);
            }
        }
        EXPECT_EQ(cancels, 1);
    } while (std::next_permutation(order.begin(), order.end()));
}

TEST(SeveralViewsLife, AWindowThatOwnsBothHearsNothingWhileItIsDestroyed) {
    auto window = std::make_unique<QWidget>();
    auto* scene = new Scene(window.get());
    auto* view = new ManipulatorWidget(window.get());
    view->setScene(scene);
    int heard = 0;
    QObject::connect(view, &ManipulatorWidget::selectionChanged, window.get(), [&] { ++heard; });
    window.reset();
    QCoreApplication::processEvents();
    EXPECT_EQ(heard, 0);
}

class HostPicking : public BoxTest {
protected:
    // The host's object is a ball of radius 1.
    HostPicking() {
        scene.setPickHook([this](ObjectId object, const Ray& ray) -> std::optional<Hit> {
            const Vec center = scene.worldMatrix(object).translation();
            const Vec nearest = ray.origin + ray.direction * ray.direction.dot(center - ray.origin);
            const double inside = 1 - (nearest - center).squaredNorm();
            const Vec point = nearest - ray.direction * std::sqrt(std::max(inside, 0.0));
            return inside > 0 ? std::optional(Hit{object, point, point - center}) : std::nullopt;
        });
    }
    ObjectId ball = scene.add(Mesh::proxy({-Vec::Ones(), Vec::Ones()}), {{4, 0, 0}});
    const Vec onBall{4, -1, 0};
};

TEST_F(HostPicking, FeedsSelectionDragsAndTheCamera) {
    click(onScreen({4.95, 0.95, 0.95}));
    EXPECT_TRUE(scene.selection().isEmpty());
    const QPointF start = onScreen(onBall);
    drag(start, start + QPointF(40, 0), rightButton);
    EXPECT_LT(distance(onScreen(onBall), start), 1e-6);
    widget.setTool(DirectTool);
    drag(start, {900, 200});
    EXPECT_LT(distance(onScreen(scene.worldMatrix(ball) * Vec(0, -1, 0)), {900, 200}), 1e-6);
}

TEST_F(HostPicking, FeedsSnapping) {
    widget.setSnapEnabled(true);
    widget.setSnapTargets(SnapToFaces | SnapToVertices);
    drag(onScreen(Vec::Zero()), onScreen(onBall));
    EXPECT_TRUE(isNear(placed().position, onBall));
}

TEST_F(HostPicking, NeverRunsWhileTheViewPaints) {
    show();
    bool isPainting = false;
    int calls = 0;
    scene.setPickHook([&](ObjectId, const Ray&) -> std::optional<Hit> {
        EXPECT_FALSE(isPainting);
        ++calls;
        return std::nullopt;
    });
    moveTo(onScreen(onBall));
    scene.setTransform(ball, {{4, 0.1, 0}});
    const int callsBefore = calls;
    isPainting = true;
    widget.grabFramebuffer();
    widget.repaint();
    isPainting = false;
    // The hover still follows what has moved under a resting pointer.
    EXPECT_TRUE(QTest::qWaitFor([&] { return calls > callsBefore; }));
    scene.setPickHook({});
}

TEST_F(HostPicking, NeverRunsWhileTheViewIsDestroyed) {
    auto view = std::make_unique<ManipulatorWidget>();
    view->setScene(&scene);
    view->cameraController()->lookAt({4, -9, 0}, onBall);
    Hand(view.get()).moveTo(view->rect().center());
    ASSERT_TRUE(view->manipulator()->begin());
    int calls = 0;
    scene.setPickHook([&](ObjectId, const Ray&) -> std::optional<Hit> {
        ++calls;
        return std::nullopt;
    });
    view.reset();
    EXPECT_EQ(calls, 0);
    scene.setPickHook({});
}

class ToolOfTheHost : public BoxTest {};

TEST_F(ToolOfTheHost, TakesInputFirstAndKeepsItsDrag) {
    struct Tape : HostTool {
        bool pointer(const PointerInput& input) override {
            seen += input.buttons || input.button ? "pmr"[int(input.kind)] : 'h';
            return input.button == Qt::LeftButton;
        }
        void cancel() override { seen += 'x'; }
        std::string seen;
    } tape;
    widget.setHostTool(&tape);
    drag(onScreen(Vec::Zero()), {900, 200});
    press();
    key(Qt::Key_Escape);
    EXPECT_EQ(tape.seen, "hpmmmmrpx");
    EXPECT_EQ(log.order, "");
    release();
    const Vec eye = camera().eye();
    drag({100, 100}, {200, 100}, rightButton);
    EXPECT_NE(camera().eye(), eye);
    widget.setHostTool(nullptr);
}

TEST_F(ToolOfTheHost, MayBeDestroyedWhileItIsSet) {
    struct Greedy : HostTool {
        bool pointer(const PointerInput& /*input*/) override { return true; }
    };
    // Another tool in the same memory tells whether the old address is still used.
    std::optional<Greedy> tool(std::in_place);
    widget.setHostTool(&*tool);
    pressAt({100, 100});
    tool.emplace();
    release();
    drag(onScreen(Vec::Zero()), {900, 200});
    EXPECT_EQ(log.outline(), "(t)");
}

}  // namespace
}  // namespace grip3d::test
