#include "GlWindow.h"
#include "VtkPicker.h"
#include "harness/Contender.h"

#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkCellArray.h>
#include <vtkCullerCollection.h>
#include <vtkFloatArray.h>
#include <vtkGlyph3DMapper.h>
#include <vtkMath.h>
#include <vtkMatrix4x4.h>
#include <vtkPointData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderWindow.h>
#include <vtkRenderer.h>
#include <vtkTypeInt32Array.h>
#include <vtkUnsignedCharArray.h>

#include <GL/gl.h>

#include <cstring>

namespace grip3d::bench {
namespace {

constexpr const char* rotationsName = "rotations";

void assign(vtkMatrix4x4* matrix, const Eigen::Isometry3d& placement) {
    const Eigen::Matrix<double, 4, 4, Eigen::RowMajor> rows = placement.matrix();
    matrix->DeepCopy(rows.data());
}

vtkSmartPointer<vtkPolyData> makePolyData(const MeshData& mesh) {
    const auto vertexCount = vtkIdType(mesh.vertices.size());
    vtkNew<vtkPoints> points;
    points->SetNumberOfPoints(vertexCount);
    vtkNew<vtkFloatArray> normals;
    normals->SetNumberOfComponents(3);
    normals->SetNumberOfTuples(vertexCount);
    const std::vector<Eigen::Vector3f> computed = mesh.computeNormals();
    for (vtkIdType i = 0; i < vertexCount; ++i) {
        points->SetPoint(i, mesh.vertices[i].data());
        normals->SetTypedTuple(i, computed[i].data());
    }
    vtkNew<vtkTypeInt32Array> indices;
    indices->SetNumberOfValues(vtkIdType(mesh.indices.size()));
    std::ranges::copy(mesh.indices, indices->GetPointer(0));
    vtkNew<vtkCellArray> triangles;
    triangles->SetData(3, indices);

    auto data = vtkSmartPointer<vtkPolyData>::New();
    data->SetPoints(points);
    data->SetPolys(triangles);
    data->GetPointData()->SetNormals(normals);
    return data;
}

vtkSmartPointer<vtkPolyData> makeEdges(const MeshData& mesh) {
    vtkNew<vtkPoints> points;
    vtkNew<vtkCellArray> lines;
    for (const Eigen::Vector3f& end : mesh.sharpEdges()) {
        if (const vtkIdType index = points->InsertNextPoint(end.data()); index % 2 == 1)
            lines->InsertNextCell({index - 1, index});
    }
    auto data = vtkSmartPointer<vtkPolyData>::New();
    data->SetPoints(points);
    data->SetLines(lines);
    return data;
}

vtkSmartPointer<vtkPolyData> makeInstances(const SceneData& scene, const std::vector<ObjectNumber>& numbers) {
    vtkNew<vtkPoints> positions;
    vtkNew<vtkFloatArray> rotations;
    rotations->SetName(rotationsName);
    rotations->SetNumberOfComponents(4);
    vtkNew<vtkUnsignedCharArray> colors;
    colors->SetNumberOfComponents(3);
    for (const ObjectNumber number : numbers) {
        const ObjectData& object = scene.objects[number];
        positions->InsertNextPoint(object.position.data());
        rotations->InsertNextTuple4(object.rotation.w(), object.rotation.x(), object.rotation.y(), object.rotation.z());
        colors->InsertNextTuple3(255 * object.color[0], 255 * object.color[1], 255 * object.color[2]);
    }
    auto instances = vtkSmartPointer<vtkPolyData>::New();
    instances->SetPoints(positions);
    instances->GetPointData()->AddArray(rotations);
    instances->GetPointData()->SetScalars(colors);
    return instances;
}

class VtkContender : public Contender {
public:
    void open(Antialiasing antialiasing) override {
        m_renderer->SetBackground(backgroundColor[0], backgroundColor[1], backgroundColor[2]);
        m_renderer->TwoSidedLightingOff();
        // The whole scene is in view, so culling finds nothing.
        m_renderer->GetCullers()->RemoveAllItems();
        m_renderer->GetActiveCamera()->SetViewAngle(verticalFieldOfViewDegrees);
        m_window->AddRenderer(m_renderer);
        m_window->SetSize(viewWidth, viewHeight);
        m_window->SetMultiSamples(int(antialiasing));
        m_window->SwapBuffersOff();
        drawFrame();
    }

    Image image() override {
        Image result;
        vtkNew<vtkUnsignedCharArray> pixels;
        m_window->GetPixelData(0, 0, viewWidth - 1, viewHeight - 1, /*front=*/0, pixels);
        std::memcpy(result.pixels.data(), pixels->GetPointer(0), result.pixels.size() * sizeof(Image::Pixel));
        return result;
    }

    void load(const SceneData& scene) override {
        m_scene = &scene;
        for (const MeshData& mesh : scene.meshes)
            m_meshes.push_back(makePolyData(mesh));
        addBystanders(m_meshes);
        // Moving a glyph would make VTK rebuild the matrices of them all.
        m_subject = addSingle(m_meshes[scene.objects.back().mesh], scene.objects.back());
        m_subjectPlacement = scene.objects.back().placement();
        look(scene.viewpoint);
        drawFrame();
    }

    void preparePicking() override { m_picker = std::make_unique<VtkPicker>(*m_scene, m_meshes); }
    std::optional<ObjectNumber> pick(const PickRay& ray) override { return m_picker->pick(ray, m_subjectPlacement); }

    void moveSubject(const Vec3& position) override {
        m_subjectPlacement.translation() = position;
        m_subject->SetPosition(position.x(), position.y(), position.z());
    }

    void setOutput(Output output) override { m_window->SetSwapBuffers(output == Output::Screen); }
    void stepDrag(const Vec3& offset) override {
        moveSubject(m_scene->subjectPosition() + offset);
        drawFrame();
        if (m_window->GetSwapBuffers())
            waitForScreen();
    }
    void endDrag() override { moveSubject(m_scene->subjectPosition()); }

    void stepOrbit(double radians) override {
        look(m_scene->orbited(radians));
        drawFrame();
    }
    void endOrbit() override { look(m_scene->viewpoint); }

    void beginRotateAll(Detail /*detail*/) override { setUserMatrices(m_turn); }
    void stepRotateAll(double radians) override {
        assign(m_turn, m_scene->turn(radians));
        drawFrame();
    }
    void endRotateAll() override { setUserMatrices(nullptr); }

    bool showEdges() override {
        std::vector<vtkSmartPointer<vtkPolyData>> edges;
        edges.reserve(m_scene->meshes.size());
        for (const MeshData& mesh : m_scene->meshes)
            edges.push_back(makeEdges(mesh));
        const size_t first = m_actors.size();
        addBystanders(edges);
        for (vtkActor* actor : std::span(m_actors).subspan(first))
            actor->GetProperty()->LightingOff();
        return true;
    }

private:
    /// `shapes` has one for each mesh.
    void addBystanders(const std::vector<vtkSmartPointer<vtkPolyData>>& shapes) {
        std::vector<std::vector<ObjectNumber>> users(shapes.size());
        for (const ObjectNumber number : m_scene->bystanders())
            users[m_scene->objects[number].mesh].push_back(number);
        for (size_t mesh = 0; mesh < shapes.size(); ++mesh) {
            if (users[mesh].empty() || shapes[mesh]->GetNumberOfCells() == 0)
                continue;
            if (users[mesh].size() == 1)
                addSingle(shapes[mesh], m_scene->objects[users[mesh].front()]);
            else
                addGlyphs(shapes[mesh], users[mesh]);
        }
    }

    vtkActor* addActor(vtkMapper* mapper) {
        vtkNew<vtkActor> actor;
        actor->SetMapper(mapper);
        actor->GetProperty()->BackfaceCullingOn();
        // Spares the search for translucent parts in every frame.
        actor->ForceOpaqueOn();
        m_renderer->AddActor(actor);
        m_actors.push_back(actor);
        return actor;
    }

    vtkActor* addSingle(vtkPolyData* shape, const ObjectData& object) {
        vtkNew<vtkPolyDataMapper> mapper;
        mapper->SetInputData(shape);
        mapper->StaticOn();
        vtkActor* actor = addActor(mapper);
        actor->GetProperty()->SetColor(object.color[0], object.color[1], object.color[2]);
        const Eigen::AngleAxisd rotation(object.rotation);
        const Vec3& axis = rotation.axis();
        actor->RotateWXYZ(vtkMath::DegreesFromRadians(rotation.angle()), axis.x(), axis.y(), axis.z());
        actor->SetPosition(object.position.x(), object.position.y(), object.position.z());
        return actor;
    }

    void addGlyphs(vtkPolyData* mesh, const std::vector<ObjectNumber>& numbers) {
        vtkNew<vtkGlyph3DMapper> mapper;
        mapper->SetSourceData(mesh);
        mapper->SetInputData(makeInstances(*m_scene, numbers));
        mapper->SetOrientationModeToQuaternion();
        mapper->SetOrientationArray(rotationsName);
        mapper->ScalingOff();
        mapper->StaticOn();
        addActor(mapper);
    }

    void setUserMatrices(vtkMatrix4x4* matrix) {
        for (vtkActor* actor : m_actors)
            actor->SetUserMatrix(matrix);
    }

    void look(const Viewpoint& view) {
        vtkCamera* camera = m_renderer->GetActiveCamera();
        camera->SetPosition(view.eye.data());
        camera->SetFocalPoint(view.target.data());
        camera->SetViewUp(0, 0, 1);
        camera->SetClippingRange(view.nearDistance, view.farDistance);
    }

    void drawFrame() {
        m_window->Render();
        glFinish();
    }

    const SceneData* m_scene = nullptr;
    vtkNew<vtkRenderWindow> m_window;
    vtkNew<vtkRenderer> m_renderer;
    vtkNew<vtkMatrix4x4> m_turn;
    std::vector<vtkSmartPointer<vtkPolyData>> m_meshes;
    std::vector<vtkActor*> m_actors;  // the renderer owns them
    vtkActor* m_subject = nullptr;
    Eigen::Isometry3d m_subjectPlacement = Eigen::Isometry3d::Identity();
    std::unique_ptr<VtkPicker> m_picker;
};

}  // namespace

std::unique_ptr<Contender> makeContender() {
    return std::make_unique<VtkContender>();
}

}  // namespace grip3d::bench
