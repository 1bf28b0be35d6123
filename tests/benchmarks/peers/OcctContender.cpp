#include "GlWindow.h"
#include "OcctObjects.h"
#include "harness/Contender.h"

#include <AIS_InteractiveContext.hxx>
#include <Aspect_DisplayConnection.hxx>
#include <OpenGl_GraphicDriver.hxx>
#include <SelectMgr_SelectionManager.hxx>
#include <V3d_DirectionalLight.hxx>
#include <V3d_View.hxx>
#include <V3d_Viewer.hxx>
#include <Xw_Window.hxx>

#include <GL/gl.h>

namespace grip3d::bench {
namespace {

constexpr int displayMode = 0;
constexpr int wholeObjectSelection = 0;
constexpr int noSelection = -1;

gp_XYZ toXyz(const Vec3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

class OcctContender : public Contender {
public:
    void open(Antialiasing antialiasing) override {
        const handle<Aspect_DisplayConnection> display = new Aspect_DisplayConnection;
        m_driver = new OpenGl_GraphicDriver(display);
        m_driver->ChangeOptions().buffersNoSwap = true;
        m_driver->ChangeOptions().sRGBDisable = true;
        // Saves one of a drag's two copies of the picture, but would leave the immediate layer without antialiasing.
        m_driver->ChangeOptions().useSystemBuffer = antialiasing == Antialiasing::None;

        const handle<V3d_Viewer> viewer = new V3d_Viewer(m_driver);
        viewer->SetLightOn(new V3d_DirectionalLight(V3d_Zneg, Quantity_NOC_WHITE, /*theIsHeadlight=*/true));
        m_context = new AIS_InteractiveContext(viewer);
        m_context->MainSelector()->SetDepthTolerance(SelectMgr_TypeOfDepthTolerance_Uniform, 0);

        m_view = viewer->CreateView();
        m_view->SetImmediateUpdate(false);
        m_view->SetAutoZFitMode(false);
        m_view->SetBackgroundColor(Quantity_TOC_sRGB, backgroundColor[0], backgroundColor[1], backgroundColor[2]);
        m_view->SetShadingModel(Graphic3d_TypeOfShadingModel_Gouraud);
        m_view->ChangeRenderingParams().NbMsaaSamples = int(antialiasing);
        // The whole scene is in view, so culling finds nothing, and its tree would be rebuilt after every turn.
        m_view->SetFrustumCulling(false);
        m_view->Camera()->SetProjectionType(Graphic3d_Camera::Projection_Perspective);
        m_view->Camera()->SetFOVy(verticalFieldOfViewDegrees);
        const handle<Xw_Window> window = new Xw_Window(display, "OCCT", 0, 0, viewWidth, viewHeight);
        window->Map();
        m_view->SetWindow(window);
        // Outside a drag, this spares OCCT the offscreen copy that it keeps for the immediate layer.
        m_view->View()->SetImmediateModeDrawToFront(false);
        drawFrame();
    }

    Image image() override { return readBackBuffer(); }

    void load(const SceneData& scene) override {
        m_scene = &scene;
        showObjects(Edges::Hidden);
        look(scene.viewpoint);
        drawFrame();
    }

    void preparePicking() override {
        for (const handle<AIS_InteractiveObject>& object : m_objects) {
            m_context->SelectionManager()->Load(object);
            m_context->Activate(object, wholeObjectSelection);
        }
    }

    std::optional<ObjectNumber> pick(const PickRay& ray) override {
        const handle<StdSelect_ViewerSelector3d>& selector = m_context->MainSelector();
        selector->Pick(gp_Ax1(toXyz(ray.origin), toXyz(ray.direction)), m_view);
        if (selector->NbPicked() == 0)
            return std::nullopt;
        return numberOf(*selector->Picked(1));
    }

    void moveSubject(const Vec3& position) override { m_context->SetLocation(m_objects.back(), subjectAt(position)); }

    void setOutput(Output output) override { m_driver->SetBuffersNoSwap(output == Output::Framebuffer); }
    void beginDrag() override { beginMoving({m_scene->subject()}); }
    void stepDrag(const Vec3& offset) override { stepAnimation(offset); }
    void endDrag() override { endAnimation(); }

    void stepOrbit(double radians) override {
        look(m_scene->orbited(radians));
        drawFrame();
    }
    void endOrbit() override { look(m_scene->viewpoint); }

    void stepRotateAll(double radians) override {
        placeAll(m_scene->turn(radians));
        drawFrame();
    }
    void endRotateAll() override { placeAll(Eigen::Isometry3d::Identity()); }

    bool beginAnimation() override {
        beginMoving(m_scene->animated());
        return true;
    }
    void stepAnimation(const Vec3& offset) override {
        for (const ObjectNumber number : m_moving)
            m_objects[number]->SetLocalTransformation(
                toOcct(Eigen::Translation3d(offset) * m_scene->objects[number].placement()));
        m_view->RedrawImmediate();
        glFinish();
        waitForScreen();
    }
    void endAnimation() override {
        for (const ObjectNumber number : m_moving) {
            m_context->SetZLayer(m_objects[number], Graphic3d_ZLayerId_Default);
            m_context->SetLocation(m_objects[number], toOcct(m_scene->objects[number].placement()));
        }
        m_view->View()->SetImmediateModeDrawToFront(false);
    }

    bool showEdges() override {
        m_context->RemoveAll(/*theToUpdateViewer=*/false);
        showObjects(Edges::Shown);
        return true;
    }

private:
    void showObjects(Edges edges) {
        m_objects = makeOcctObjects(*m_scene, edges);
        for (const handle<AIS_InteractiveObject>& object : m_objects)
            m_context->Display(object, displayMode, noSelection, /*theToUpdateViewer=*/false);
    }

    void beginMoving(std::vector<ObjectNumber> numbers) {
        m_moving = std::move(numbers);
        m_view->View()->SetImmediateModeDrawToFront(true);
        // An immediate layer that keeps the depth of the others.
        for (const ObjectNumber number : m_moving)
            m_context->SetZLayer(m_objects[number], Graphic3d_ZLayerId_Top);
        drawFrame();
    }

    gp_Trsf subjectAt(const Vec3& position) const {
        return toOcct(Eigen::Translation3d(position) * m_scene->objects.back().rotation);
    }

    // As AIS_Manipulator does it, leaving the pick trees until the end. A common parent would visit each object too.
    void placeAll(const Eigen::Isometry3d& motion) {
        for (size_t i = 0; i < m_objects.size(); ++i)
            m_objects[i]->SetLocalTransformation(toOcct(motion * m_scene->objects[i].placement()));
    }

    void look(const Viewpoint& view) {
        const handle<Graphic3d_Camera>& camera = m_view->Camera();
        camera->SetEyeAndCenter(toXyz(view.eye), toXyz(view.target));
        camera->SetUp(gp::DZ());
        camera->OrthogonalizeUp();
        camera->SetZRange(view.nearDistance, view.farDistance);
    }

    void drawFrame() {
        m_view->Redraw();
        glFinish();
    }

    const SceneData* m_scene = nullptr;
    handle<OpenGl_GraphicDriver> m_driver;
    handle<AIS_InteractiveContext> m_context;
    handle<V3d_View> m_view;
    std::vector<handle<AIS_InteractiveObject>> m_objects;
    std::vector<ObjectNumber> m_moving;
};

}  // namespace

std::unique_ptr<Contender> makeContender() {
    return std::make_unique<OcctContender>();
}

}  // namespace grip3d::bench
