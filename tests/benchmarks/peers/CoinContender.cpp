#include "GlWindow.h"
#include "SpatialGroups.h"
#include "harness/Contender.h"

#include <GL/gl.h>
#include <Inventor/SoDB.h>
#include <Inventor/SoPath.h>
#include <Inventor/SoPickedPoint.h>
#include <Inventor/actions/SoGLRenderAction.h>
#include <Inventor/actions/SoGetBoundingBoxAction.h>
#include <Inventor/actions/SoRayPickAction.h>
#include <Inventor/nodes/SoDirectionalLight.h>
#include <Inventor/nodes/SoIndexedFaceSet.h>
#include <Inventor/nodes/SoMaterial.h>
#include <Inventor/nodes/SoMatrixTransform.h>
#include <Inventor/nodes/SoPerspectiveCamera.h>
#include <Inventor/nodes/SoSeparator.h>
#include <Inventor/nodes/SoShapeHints.h>
#include <Inventor/nodes/SoVertexProperty.h>

#include <map>
#include <numbers>
#include <unordered_map>

namespace grip3d::bench {
namespace {

constexpr size_t objectsPerGroup = 8;
constexpr size_t trianglesPerPatch = 64;

SbVec3f toCoin(const Vec3& vector) {
    return {float(vector.x()), float(vector.y()), float(vector.z())};
}

// Eigen's columns in memory are the rows that Coin expects.
SbMatrix toCoin(const Eigen::Isometry3d& placement) {
    SbMatrix matrix;
    Eigen::Matrix4f::Map(matrix[0]) = placement.matrix().cast<float>();
    return matrix;
}

/// The whole scene is in view, so culling finds nothing, and a display list inside another only costs memory.
SoSeparator* makeGroup() {
    auto* group = new SoSeparator;
    group->renderCaching = SoSeparator::OFF;
    group->renderCulling = SoSeparator::OFF;
    group->boundingBoxCaching = SoSeparator::ON;
    group->pickCulling = SoSeparator::ON;
    return group;
}

SoVertexProperty* makeVertices(const MeshData& mesh) {
    auto* vertices = new SoVertexProperty;
    vertices->vertex.setNum(int(mesh.vertices.size()));
    std::ranges::transform(mesh.vertices, vertices->vertex.startEditing(), [](const Vec3& v) { return toCoin(v); });
    vertices->vertex.finishEditing();
    vertices->normal.setNum(int(mesh.vertices.size()));
    std::ranges::transform(mesh.computeNormals(), vertices->normal.startEditing(),
                           [](const Eigen::Vector3f& normal) { return SbVec3f(normal.data()); });
    vertices->normal.finishEditing();
    vertices->normalBinding = SoVertexProperty::PER_VERTEX_INDEXED;
    return vertices;
}

template <typename TriangleAt>
SoIndexedFaceSet* makeFaces(const MeshData& mesh, SoNode* vertices, size_t count, TriangleAt triangleAt) {
    auto* faces = new SoIndexedFaceSet;
    faces->vertexProperty = vertices;
    faces->coordIndex.setNum(int(4 * count));
    std::int32_t* index = faces->coordIndex.startEditing();
    for (size_t i = 0; i < count; ++i) {
        index = std::copy_n(&mesh.indices[3 * triangleAt(i)], 3, index);
        *index++ = SO_END_FACE_INDEX;
    }
    faces->coordIndex.finishEditing();
    return faces;
}

/// Coin has no index over triangles. The nearest thing is a tree of small shapes with cached boxes.
SoNode* makePatches(const MeshData& mesh, SoNode* vertices) {
    std::vector<Located> triangles;
    triangles.reserve(mesh.triangleCount());
    for (std::uint32_t triangle = 0; triangle < mesh.triangleCount(); ++triangle)
        triangles.push_back({mesh.centroid(triangle).cast<float>(), triangle});
    return groupSpatially(triangles, trianglesPerPatch, makeGroup, [&](SoGroup& group, std::span<const Located> patch) {
        group.addChild(makeFaces(mesh, vertices, patch.size(), [&](size_t i) { return patch[i].number; }));
    });
}

class CoinContender : public Contender {
public:
    void open(Antialiasing antialiasing) override {
        openGlWindow(antialiasing);
        glEnable(GL_DEPTH_TEST);
        glClearColor(backgroundColor[0], backgroundColor[1], backgroundColor[2], 1);
        m_root->ref();
        m_camera->heightAngle = float(verticalFieldOfViewDegrees * std::numbers::pi / 180);
        auto* hints = new SoShapeHints;
        // Together these switch on back-face culling.
        hints->vertexOrdering = SoShapeHints::COUNTERCLOCKWISE;
        hints->shapeType = SoShapeHints::SOLID;
        for (SoNode* node : std::array<SoNode*, 4>{m_camera, m_headlight, hints, m_turn})
            m_root->addChild(node);
        drawFrame();
    }

    Image image() override { return readBackBuffer(); }

    void load(const SceneData& scene) override {
        m_scene = &scene;
        for (const MeshData& mesh : scene.meshes)
            m_shapes.push_back(makeFaces(mesh, makeVertices(mesh), mesh.triangleCount(), std::identity()));
        m_transforms.reserve(scene.objects.size());
        for (const ObjectData& object : scene.objects) {
            m_transforms.push_back(new SoMatrixTransform);
            m_transforms.back()->matrix = toCoin(object.placement());
        }
        m_drawn = makeGraph(m_shapes);
        m_root->addChild(m_drawn);
        look(scene.viewpoint);
        drawFrame();
    }

    // Patches would slow drawing down, so a scene that needs them is picked in a second graph.
    void preparePicking() override {
        std::vector<SoNode*> pickShapes = m_shapes;
        for (size_t i = 0; i < pickShapes.size(); ++i) {
            if (m_scene->meshes[i].triangleCount() > trianglesPerPatch) {
                SoNode* vertices = static_cast<SoIndexedFaceSet*>(m_shapes[i])->vertexProperty.getValue();
                pickShapes[i] = makePatches(m_scene->meshes[i], vertices);
            }
        }
        m_picked = pickShapes == m_shapes ? m_drawn : makeGraph(pickShapes);
        m_picked->ref();
        for (ObjectNumber number = 0; number < m_transforms.size(); ++number)
            m_numbers[m_transforms[number]] = number;
        // Only this action fills the caches that picking culls by.
        SoGetBoundingBoxAction(m_viewport).apply(m_picked);
    }

    std::optional<ObjectNumber> pick(const PickRay& ray) override {
        m_pickAction.setRay(toCoin(ray.origin), toCoin(ray.direction));
        m_pickAction.apply(m_picked);
        const SoPickedPoint* point = m_pickAction.getPickedPoint();
        if (!point)
            return std::nullopt;
        for (int level = 1;; ++level) {
            const auto* group = static_cast<const SoGroup*>(point->getPath()->getNodeFromTail(level));
            if (const auto found = m_numbers.find(group->getChild(0)); found != m_numbers.end())
                return found->second;
        }
    }

    // Coin would wait a few frames too before it records a display list.
    void settle() override {
        static_cast<SoSeparator*>(m_drawn->getChild(0))->renderCaching = SoSeparator::ON;
        SoGetBoundingBoxAction(m_viewport).apply(m_picked);
        for (int frame = 0; frame < 3; ++frame)
            drawFrame();
    }

    void moveSubject(const Vec3& position) override {
        Eigen::Isometry3d placement = m_scene->objects.back().placement();
        placement.translation() = position;
        m_transforms.back()->matrix = toCoin(placement);
    }

    void setOutput(Output output) override { m_output = output; }
    void stepDrag(const Vec3& offset) override {
        moveSubject(m_scene->subjectPosition() + offset);
        drawFrame();
        if (m_output == Output::Screen)
            swapBuffers();
    }
    void endDrag() override { moveSubject(m_scene->subjectPosition()); }

    void stepOrbit(double radians) override {
        look(m_scene->orbited(radians));
        drawFrame();
    }
    void endOrbit() override { look(m_scene->viewpoint); }

    void stepRotateAll(double radians) override {
        m_turn->matrix = toCoin(m_scene->turn(radians));
        drawFrame();
    }
    void endRotateAll() override { m_turn->matrix = SbMatrix::identity(); }

private:
    SoMaterial* materialFor(const Color& color) {
        SoMaterial*& material = m_materials[color];
        if (!material) {
            material = new SoMaterial;
            material->diffuseColor.setValue(color.data());
        }
        return material;
    }

    SoSeparator* makeObject(ObjectNumber number, const std::vector<SoNode*>& shapes) {
        const ObjectData& object = m_scene->objects[number];
        SoSeparator* node = makeGroup();
        node->addChild(m_transforms[number]);
        node->addChild(materialFor(object.color));
        node->addChild(shapes[object.mesh]);
        return node;
    }

    /// The bystanders, then the subject, whose moves thus leave their caches valid.
    SoSeparator* makeGraph(const std::vector<SoNode*>& shapes) {
        std::vector<Located> bystanders = locateBystanders(*m_scene);
        SoSeparator* graph = makeGroup();
        graph->addChild(
            groupSpatially(bystanders, objectsPerGroup, makeGroup, [&](SoGroup& group, std::span<Located> items) {
                for (const Located& item : items)
                    group.addChild(makeObject(item.number, shapes));
            }));
        graph->addChild(makeObject(m_scene->subject(), shapes));
        return graph;
    }

    void look(const Viewpoint& view) {
        m_camera->position = toCoin(view.eye);
        m_camera->pointAt(toCoin(view.target), {0, 0, 1});
        m_camera->nearDistance = float(view.nearDistance);
        m_camera->farDistance = float(view.farDistance);
        m_headlight->direction = toCoin((view.target - view.eye).normalized());
    }

    void drawFrame() {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        m_renderAction.apply(m_root);
        glFinish();
    }

    const SceneData* m_scene = nullptr;
    Output m_output = Output::Framebuffer;
    SbViewportRegion m_viewport{viewWidth, viewHeight};
    SoGLRenderAction m_renderAction{m_viewport};
    SoRayPickAction m_pickAction{m_viewport};
    // Nodes are counted by reference, and last as long as the process.
    SoSeparator* m_root = makeGroup();
    SoPerspectiveCamera* m_camera = new SoPerspectiveCamera;
    SoDirectionalLight* m_headlight = new SoDirectionalLight;
    SoMatrixTransform* m_turn = new SoMatrixTransform;
    SoSeparator* m_drawn = nullptr;
    SoSeparator* m_picked = nullptr;
    std::vector<SoNode*> m_shapes;
    std::vector<SoMatrixTransform*> m_transforms;
    std::unordered_map<const SoNode*, ObjectNumber> m_numbers;  // by transform
    std::map<Color, SoMaterial*> m_materials;
};

}  // namespace

std::unique_ptr<Contender> makeContender() {
    SoDB::init();
    return std::make_unique<CoinContender>();
}

}  // namespace grip3d::bench
