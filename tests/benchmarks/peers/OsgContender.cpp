#include "GlWindow.h"
#include "SpatialGroups.h"
#include "harness/Contender.h"

#include <osg/CullFace>
#include <osg/Geometry>
#include <osg/KdTree>
#include <osg/Material>
#include <osg/MatrixTransform>
#include <osgUtil/LineSegmentIntersector>
#include <osgViewer/Viewer>

#include <map>

namespace grip3d::bench {
namespace {

constexpr size_t objectsPerGroup = 8;

osg::Vec3d toOsg(const Vec3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

// Eigen's columns in memory are the rows that OSG expects.
osg::Matrixd toOsg(const Eigen::Isometry3d& placement) {
    return osg::Matrixd(placement.data());
}

osg::Vec4 toOsg(const Color& color) {
    return {color[0], color[1], color[2], 1};
}

osg::ref_ptr<osg::Geometry> makeGeometry(const MeshData& mesh) {
    osg::ref_ptr vertices = new osg::Vec3Array;
    vertices->reserve(mesh.vertices.size());
    for (const Vec3& vertex : mesh.vertices)
        vertices->push_back(toOsg(vertex));
    osg::ref_ptr normals = new osg::Vec3Array;
    normals->reserve(mesh.vertices.size());
    for (const Eigen::Vector3f& normal : mesh.computeNormals())
        normals->push_back({normal.x(), normal.y(), normal.z()});
    osg::ref_ptr geometry = new osg::Geometry;
    geometry->setVertexArray(vertices);
    geometry->setNormalArray(normals, osg::Array::BIND_PER_VERTEX);
    geometry->addPrimitiveSet(new osg::DrawElementsUInt(GL_TRIANGLES, mesh.indices.begin(), mesh.indices.end()));
    // Display lists draw no faster and take twice as long to load.
    geometry->setUseDisplayList(false);
    geometry->setUseVertexBufferObjects(true);
    return geometry;
}

struct ObjectNode : osg::MatrixTransform {
    ObjectNumber number = 0;
};

class OsgContender : public Contender {
public:
    void open(Antialiasing antialiasing) override {
        openGlWindow(antialiasing);
        // An embedded window draws in the current context and never swaps.
        m_viewer->setUpViewerAsEmbeddedInWindow(0, 0, viewWidth, viewHeight);
        osg::Camera* camera = m_viewer->getCamera();
        camera->setClearColor(toOsg(backgroundColor));
        camera->setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
        setDetail(Detail::Full);
        m_root->getOrCreateStateSet()->setAttributeAndModes(new osg::CullFace);
        m_viewer->setSceneData(m_root);
        m_viewer->realize();
        drawFrame();
    }

    Image image() override { return readBackBuffer(); }

    void load(const SceneData& scene) override {
        m_scene = &scene;
        m_objects.resize(scene.objects.size());
        for (const MeshData& mesh : scene.meshes)
            m_geometries.push_back(makeGeometry(mesh));
        std::vector<Located> bystanders = locateBystanders(scene);
        const auto makeGroup = [] { return osg::ref_ptr(new osg::Group); };
        m_root->addChild(groupSpatially(bystanders, objectsPerGroup, makeGroup,
                                        [&](osg::Group& group, std::span<const Located> items) {
                                            for (const Located& item : items)
                                                group.addChild(makeObject(item.number));
                                        }));
        m_subject = makeObject(scene.subject());
        m_root->addChild(m_subject);
        look(scene.viewpoint);
        drawFrame();
    }

    void preparePicking() override {
        const osg::ref_ptr builder = new osg::KdTreeBuilder;
        for (const osg::ref_ptr<osg::Geometry>& geometry : m_geometries)
            geometry->accept(*builder);
    }

    std::optional<ObjectNumber> pick(const PickRay& ray) override {
        const Vec3 end = ray.origin + m_scene->rayLength() * ray.direction;
        const osg::ref_ptr intersector = new osgUtil::LineSegmentIntersector(toOsg(ray.origin), toOsg(end));
        intersector->setIntersectionLimit(osgUtil::Intersector::LIMIT_NEAREST);
        m_visitor->setIntersector(intersector);
        // The root's transform is the identity here, and starting below it saves a copy of the intersector.
        m_root->traverse(*m_visitor);
        if (!intersector->containsIntersections())
            return std::nullopt;
        const osg::NodePath& path = intersector->getIntersections().begin()->nodePath;
        return static_cast<const ObjectNode*>(path[path.size() - 2])->number;
    }

    void moveSubject(const Vec3& position) override {
        osg::Matrixd matrix = m_subject->getMatrix();
        matrix.setTrans(toOsg(position));
        m_subject->setMatrix(matrix);
    }

    void setOutput(Output output) override { m_output = output; }
    void stepDrag(const Vec3& offset) override {
        moveSubject(m_scene->subjectPosition() + offset);
        drawFrame();
        if (m_output == Output::Screen)
            swapBuffers();
    }
    void endDrag() override { moveSubject(m_scene->subjectPosition()); }

    Detail usualDetail() const override { return Detail::Adaptive; }
    void beginOrbit(Detail detail) override { setDetail(detail); }
    void stepOrbit(double radians) override {
        look(m_scene->orbited(radians));
        drawFrame();
    }
    void endOrbit() override { look(m_scene->viewpoint); }

    void beginRotateAll(Detail detail) override { setDetail(detail); }
    void stepRotateAll(double radians) override {
        m_root->setMatrix(toOsg(m_scene->turn(radians)));
        drawFrame();
    }
    void endRotateAll() override { m_root->setMatrix(osg::Matrixd::identity()); }

    bool beginAnimation() override { return true; }
    void stepAnimation(const Vec3& offset) override {
        animateTo(offset);
        drawFrame();
        swapBuffers();
    }
    void endAnimation() override { animateTo(Vec3::Zero()); }

private:
    // By default, OSG drops objects of a pixel or two.
    void setDetail(Detail detail) {
        m_viewer->getCamera()->setCullingMode(detail == Detail::Full ? osg::CullSettings::VIEW_FRUSTUM_SIDES_CULLING
                                                                     : osg::CullSettings::DEFAULT_CULLING);
    }

    void animateTo(const Vec3& offset) {
        for (const ObjectNumber number : m_scene->animated())
            m_objects[number]->setMatrix(toOsg(Eigen::Translation3d(offset) * m_scene->objects[number].placement()));
    }

    // Objects of one colour share a state set, so that OSG sorts them together.
    osg::StateSet* stateFor(const Color& color) {
        osg::ref_ptr<osg::StateSet>& state = m_states[color];
        if (!state) {
            const osg::ref_ptr material = new osg::Material;
            material->setDiffuse(osg::Material::FRONT_AND_BACK, toOsg(color));
            state = new osg::StateSet;
            state->setAttribute(material);
        }
        return state;
    }

    osg::ref_ptr<ObjectNode> makeObject(ObjectNumber number) {
        const ObjectData& object = m_scene->objects[number];
        osg::ref_ptr node = new ObjectNode;
        node->number = number;
        m_objects[number] = node;
        node->setMatrix(toOsg(object.placement()));
        node->setStateSet(stateFor(object.color));
        node->addChild(m_geometries[object.mesh]);
        return node;
    }

    void look(const Viewpoint& view) {
        osg::Camera* camera = m_viewer->getCamera();
        camera->setViewMatrixAsLookAt(toOsg(view.eye), toOsg(view.target), osg::Z_AXIS);
        camera->setProjectionMatrixAsPerspective(verticalFieldOfViewDegrees, double(viewWidth) / viewHeight,
                                                 view.nearDistance, view.farDistance);
    }

    void drawFrame() {
        m_viewer->frame();
        glFinish();
    }

    const SceneData* m_scene = nullptr;
    Output m_output = Output::Framebuffer;
    osg::ref_ptr<osgViewer::Viewer> m_viewer = new osgViewer::Viewer;
    osg::ref_ptr<osg::MatrixTransform> m_root = new osg::MatrixTransform;
    osg::ref_ptr<osgUtil::IntersectionVisitor> m_visitor = new osgUtil::IntersectionVisitor;
    osg::ref_ptr<ObjectNode> m_subject;
    std::vector<ObjectNode*> m_objects;  // the graph owns them
    std::vector<osg::ref_ptr<osg::Geometry>> m_geometries;
    std::map<Color, osg::ref_ptr<osg::StateSet>> m_states;
};

}  // namespace

std::unique_ptr<Contender> makeContender() {
    return std::make_unique<OsgContender>();
}

}  // namespace grip3d::bench
