#pragma once

#include "support/HostStage.h"

namespace grip3d::test {

/// A view with collisions enabled.
class Contacts : public HostTest {
protected:
    Contacts() {
        ManipulatorSettings settings = manipulator.settings();
        settings.collisionsEnabled = true;
        settings.pivot = ActiveOriginPivot;
        manipulator.setSettings(settings);
        QObject::connect(&manipulator, &Manipulator::contactsChanged, &m_connection,
                         [this](const QList<Contact>& list) {
                             QList<ObjectId>& names = reported.emplace_back();
                             for (const Contact& contact : list)
                                 names << contact.moved << contact.obstacle;
                         });
    }
    // One edit, in equal steps.
    void edit(const Motion& motion, int steps = 1, const Constraint& constraint = {}) {
        ASSERT_TRUE(manipulator.begin());
        for (int step = 1; step <= steps; ++step) {
            const double part = double(step) / steps;
            manipulator.update({motion.translation * part,
                                {motion.rotation.angle() * part, motion.rotation.axis()},
                                Vec::Ones() + (motion.scale - Vec::Ones()) * part},
                               constraint);
        }
        manipulator.commit();
    }

    QList<QList<ObjectId>> reported;

private:
    QObject m_connection;
};

}  // namespace grip3d::test
