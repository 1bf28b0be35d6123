// Grip3D as a host uses it: through the public API, with real mouse events and its handles drawn.
#include <grip3d/ManipulatorWidget.h>

#include "../../support/Background.h"
#include "harness/Contender.h"

#include <QApplication>
#include <QMouseEvent>
#include <QOpenGLFunctions>
#include <QWindow>
#include <cstring>
#include <numbers>

namespace grip3d::bench {
namespace {

struct PaintAccess : ManipulatorWidget {
    using ManipulatorWidget::paintGL;
};

QColor colorOf(const Color& color) {
    return QColor::fromRgbF(color[0], color[1], color[2]);
}

class Grip3DContender : public Contender {
public:
    void open(Antialiasing antialiasing) override {
        Theme theme = m_view.theme();
        theme.backgroundTop = theme.backgroundBottom = colorOf(backgroundColor);
        m_view.setTheme(theme);
        m_view.setGridVisible(false);
        m_view.setDisplayStyle(ShadedStyle);
        m_view.setViewCubeVisible(false);
        m_view.setSamples(int(antialiasing));
        m_view.setFieldOfView(verticalFieldOfViewDegrees);
        m_view.setAttribute(Qt::WA_TransparentForMouseEvents);
        m_view.setWindowFlag(Qt::WindowTransparentForInput);
        m_view.setGeometry(0, 0, viewWidth, viewHeight);
        QObject::connect(&m_view, &QOpenGLWidget::frameSwapped, &m_view, [this] { ++m_swaps; });
        m_view.show();
        while (!m_view.windowHandle()->isExposed())
            QCoreApplication::processEvents();
        drawFrame();
    }

    Image image() override {
        Image image;
        QOpenGLFunctions& gl = *m_view.context()->functions();
        m_view.makeCurrent();
        gl.glPixelStorei(GL_PACK_ALIGNMENT, 1);
        gl.glReadPixels(0, 0, viewWidth, viewHeight, GL_RGB, GL_UNSIGNED_BYTE, image.pixels.data());
        return image;
    }

    void load(const SceneData& data) override {
        m_data = &data;
        std::vector<Mesh> meshes;
        meshes.reserve(data.meshes.size());
        for (const MeshData& mesh : data.meshes)
            meshes.push_back(Mesh::fromTriangles(mesh.vertices, mesh.indices));
        {
            const Scene::Batch batch(m_scene);
            for (const ObjectData& object : data.objects) {
                m_subject = m_scene.add(meshes[object.mesh], {object.position, object.rotation});
                m_scene.setColor(m_subject, colorOf(object.color));
            }
        }
        lookFrom(data.viewpoint);
        drawFrame();
    }

    std::optional<ObjectNumber> pick(const PickRay& ray) override {
        const std::optional<Hit> hit = m_scene.pick({ray.origin, ray.direction});
        return hit ? std::optional(ObjectNumber(m_data->subject() - (m_subject - hit->object))) : std::nullopt;
    }
    void settle() override { finishBackgroundWork(); }
    void moveSubject(const Vec3& position) override {
        m_scene.setTransform(m_subject, {position, m_data->objects.back().rotation});
    }

    // Drags and animations always go to the screen.
    void setOutput(Output /*output*/) override {}
    void beginDrag() override {
        m_scene.setSelection({m_subject});
        grab(m_data->subjectPosition(), Vec3::UnitX(), GizmoHandle::TranslateX);
    }
    void stepDrag(const Vec3& offset) override {
        send(QEvent::MouseMove, onScreen(m_grabbed + offset));
        m_readouts.append(m_view.status());
        showFrame();
    }
    void endDrag() override {
        letGo();
        // A read-out that has been painted before comes from a cache. A longer drag runs out of distinct values.
        if (std::exchange(m_readouts, {}).mid(0, 100).removeDuplicates() > 0)
            throw std::runtime_error("the drag has shown a read-out twice");
    }

    Detail usualDetail() const override { return Detail::Adaptive; }
    // Outside a paint event, a camera that the host sets is drawn in full detail.
    void beginOrbit(Detail detail) override {
        m_detail = detail;
        if (detail == Detail::Full)
            return;
        press(emptyCorner, Qt::RightButton);
        send(QEvent::MouseMove, emptyCorner + QPointF(100, 0));
        const Vec3 before = m_data->viewpoint.eye - m_data->viewpoint.target;
        const Vec3 after = m_camera.camera().eye() - m_data->viewpoint.target;
        m_pixelsPerRadian = 100 / std::atan2(before.cross(after).z(), before.head<2>().dot(after.head<2>()));
    }
    void stepOrbit(double radians) override {
        if (m_detail == Detail::Adaptive)
            return frameAfterMoveTo(emptyCorner + QPointF(radians * m_pixelsPerRadian, 0));
        lookFrom(m_data->orbited(radians));
        drawFrame();
    }
    void endOrbit() override { letGo(); }

    // So is an edit that the host drives.
    void beginRotateAll(Detail detail) override {
        m_detail = detail;
        ManipulatorSettings settings;
        settings.pivot = CustomPivot;
        settings.customPivot = m_data->viewpoint.target;
        m_view.manipulator()->setSettings(settings);
        m_view.setTool(RotateTool);
        m_view.selectAll();
        if (detail == Detail::Full) {
            m_view.manipulator()->begin();
            return;
        }
        grab(settings.customPivot, Vec3(1, -1, 0).normalized(), GizmoHandle::RotateZ);
        stepRotateAll(std::numbers::pi / 8);
    }
    void stepRotateAll(double radians) override {
        if (m_detail == Detail::Adaptive)
            return frameAfterMoveTo(onScreen(m_data->turn(radians) * m_grabbed));
        m_view.manipulator()->update({Vec3::Zero(), {radians, Vec3::UnitZ()}});
        drawFrame();
    }
    void endRotateAll() override { letGo(); }

    std::optional<Image> plainImage() override {
        qputenv("GRIP3D_NO_TRIANGLE_CULLING", "1");
        const QImage plain = m_view.renderImage({viewWidth, viewHeight}).convertToFormat(QImage::Format_RGB888);
        qunsetenv("GRIP3D_NO_TRIANGLE_CULLING");
        Image image;
        for (int row = 0; row < viewHeight; ++row)
            std::memcpy(&image.pixels[size_t(row) * viewWidth], plain.constScanLine(viewHeight - 1 - row),
                        viewWidth * sizeof(Image::Pixel));
        return image;
    }

    bool beginAnimation() override { return true; }
    void stepAnimation(const Vec3& offset) override {
        animateTo(offset);
        showFrame();
    }
    void endAnimation() override { animateTo(Vec3::Zero()); }

    bool showEdges() override {
        m_view.setDisplayStyle(ShadedWithEdgesStyle);
        // A frame waits for the edges of only so many triangles.
        drawFrame();
        settle();
        return true;
    }

private:
    static constexpr QPointF emptyCorner{30, 10};

    /// Without Qt's composition of the window, as a peer's frame is without its swap.
    void drawFrame() {
        m_view.makeCurrent();
        (m_view.*&PaintAccess::paintGL)();
        m_view.context()->functions()->glFinish();
    }
    /// The repaint that the widget has asked for, through Qt's event loop, composition and swap.
    void showFrame() {
        for (const size_t before = m_swaps; m_swaps == before;)
            QCoreApplication::processEvents();
        QGuiApplication::sync();
    }
    void animateTo(const Vec3& offset) {
        const Scene::Batch batch(m_scene);
        for (const ObjectNumber number : m_data->animated())
            m_scene.setTransform(m_subject - (m_data->subject() - number),
                                 {m_data->objects[number].position + offset, m_data->objects[number].rotation});
    }
    QPointF onScreen(const Vec3& point) const { return m_camera.camera().project(point).value(); }
    void lookFrom(const Viewpoint& viewpoint) { m_camera.lookAt(viewpoint.eye, viewpoint.target); }
    void send(QEvent::Type type, QPointF position, Qt::MouseButton button = Qt::NoButton) {
        QMouseEvent event(type, position, position, button, m_held, {});
        QCoreApplication::sendEvent(&m_view, &event);
    }
    void press(QPointF position, Qt::MouseButton button) { send(QEvent::MouseButtonPress, position, m_held = button); }
    void frameAfterMoveTo(QPointF position) {
        send(QEvent::MouseMove, position);
        drawFrame();
    }
    void grab(const Vec3& pivot, const Vec3& direction, GizmoHandle handle) {
        const Camera camera = m_camera.camera();
        m_grabbed = pivot + direction * 90 * camera.pixelSizeAt(camera.depthOf(pivot));
        if (m_view.handleAt(onScreen(m_grabbed)) != handle)
            throw std::runtime_error("the handle is not where it was sought");
        press(onScreen(m_grabbed), Qt::LeftButton);
    }
    void letGo() {
        m_view.manipulator()->cancel();
        send(QEvent::MouseButtonRelease, emptyCorner, std::exchange(m_held, Qt::NoButton));
        m_scene.setSelection({});
        lookFrom(m_data->viewpoint);
    }

    ManipulatorWidget m_view;
    Scene& m_scene = *m_view.scene();
    CameraController& m_camera = *m_view.cameraController();
    const SceneData* m_data = nullptr;
    ObjectId m_subject = 0;
    Qt::MouseButton m_held = Qt::NoButton;
    Vec3 m_grabbed = Vec3::Zero();
    Detail m_detail = Detail::Adaptive;
    double m_pixelsPerRadian = 0;
    size_t m_swaps = 0;
    QStringList m_readouts;
};

struct Application {
    int count = 1;
    std::string name = "contender-grip3d";
    char* arguments = name.data();
    QApplication application{count, &arguments};
};

class ContenderInApplication : private Application, public Grip3DContender {};

}  // namespace

std::unique_ptr<Contender> makeContender() {
    return std::make_unique<ContenderInApplication>();
}

}  // namespace grip3d::bench
