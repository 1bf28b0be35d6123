#include "Assembly.h"

#include "Extrusion.h"

#include <QCoreApplication>
#include <QtMath>

namespace {

using Eigen::Vector3d;

constexpr double plateHeight = 10;
constexpr double footHeight = 7;
constexpr double axleHeight = 46;
constexpr double toothModule = 2.5;

QPolygonF gearOutline(int teeth) {
    const double pitchRadius = toothModule * teeth / 2;
    // Half of a tooth: the height above the pitch circle, and half the width there, in modules.
    const QList<QPointF> flank{{-1.25, 1.05}, {-0.4, 0.88}, {0.3, 0.66}, {1, 0.32}};
    QPolygonF outline;
    for (int tooth = 0; tooth < teeth; ++tooth) {
        for (int i = 0; i < 8; ++i) {
            const QPointF at = flank[i < 4 ? i : 7 - i] * toothModule;
            const double angle = 2 * M_PI * tooth / teeth + (i < 4 ? -at.y() : at.y()) / pitchRadius;
            outline.append((pitchRadius + at.x()) * QPointF(std::cos(angle), std::sin(angle)));
        }
    }
    return outline;
}

QPolygonF roundedRectangle(double width, double depth, double radius) {
    const double x = width / 2 - radius;
    const double y = depth / 2 - radius;
    return arc({x, y}, radius, 0, 90, 9) + arc({-x, y}, radius, 90, 180, 9) + arc({-x, -y}, radius, 180, 270, 9) +
           arc({x, -y}, radius, 270, 360, 9);
}

class GearTrainBuilder {
    Q_DECLARE_TR_FUNCTIONS(GearTrain)

public:
    GearTrainBuilder() {
        m_model.add(
            {tr("Base plate"), extrude(roundedRectangle(200, 130, 12), plateHeight), {}, QColor(176, 184, 194)});
        addAxle(tr("Output"), -42);
        addAxle(tr("Input"), 18);
        m_model.add({tr("Gear"), extrude(gearOutline(30), 14, 6), acrossPlate(-42, 7), brass});
        m_model.add({tr("Pinion"), extrude(gearOutline(18), 14, 6), acrossPlate(18, 7, 10), QColor(196, 112, 84)});
        m_model.add(
            {tr("Spacer"), extrude(regularPolygon(14, 48), 16, 6), {{74, 30, plateHeight}}, QColor(72, 150, 140)});
        m_model.add({tr("Clamp"),
                     extrude(QPolygonF({{16, 12}, {-16, 12}, {-16, -12}, {16, -12}}), 14, 6),
                     {{72, -30, plateHeight}},
                     QColor(226, 228, 232)});
    }

    const grip3d::Model& model() const { return m_model; }

private:
    // Places an extrusion on an axle, so that it extends from `y` towards the front.
    static grip3d::Transform acrossPlate(double x, double y, double degrees = 0) {
        return {{x, y, plateHeight + axleHeight},
                grip3d::Quat(Eigen::AngleAxisd(M_PI / 2, Vector3d::UnitX()) *
                             Eigen::AngleAxisd(qDegreesToRadians(degrees), Vector3d::UnitZ()))};
    }

    void addAxle(const QString& name, double x) {
        const qsizetype axle = m_model.add({name, {}, {{x, 0, 0}}, {}});
        m_model.add({tr("Shaft"), m_shaft, acrossPlate(0, 62), QColor(214, 218, 224), axle});
        for (const double y : {-36.0, 36.0}) {
            const qsizetype bearing =
                m_model.add({y < 0 ? tr("Front bearing") : tr("Rear bearing"), {}, {{0, y, 0}}, {}, axle});
            m_model.add({tr("Housing"), m_housing, acrossPlate(0, 7), paint, bearing});
            m_model.add({tr("Foot"), m_foot, {{0, 0, plateHeight}}, paint, bearing});
            m_model.add({tr("Bush"), m_bush, acrossPlate(0, 10), brass, bearing});
            for (const double side : {-21.0, 21.0})
                m_model.add({tr("Bolt"), m_bolt, {{side, 0, plateHeight + footHeight}}, QColor(86, 92, 102), bearing});
        }
    }

    static QPolygonF housingOutline() {
        return arc({}, 14, 0, 180, 25) + QList<QPointF>{{-14, footHeight - axleHeight}, {14, footHeight - axleHeight}};
    }

    const QColor brass{212, 170, 84};
    const QColor paint{70, 116, 176};
    const grip3d::Mesh m_foot = extrude(roundedRectangle(56, 20, 4), footHeight);
    const grip3d::Mesh m_shaft = extrude(regularPolygon(6, 48), 124);
    const grip3d::Mesh m_housing = extrude(housingOutline(), 14, 8);
    const grip3d::Mesh m_bush = extrude(regularPolygon(10, 48), 20, 6);
    const grip3d::Mesh m_bolt = extrude(regularPolygon(5, 6), 4);
    grip3d::Model m_model;
};

}  // namespace

grip3d::Model gearTrain() {
    return GearTrainBuilder().model();
}
