#pragma once

#include "support/HostStage.h"

#include <grip3d/LengthHandle.h>

namespace grip3d::test {

class ValueHandles : public HostTest {
protected:
    ValueHandles() {
        scene.setSelection({});
        radius->setLabel("Radius");
        radius->setValue(2);
        view.addHandle(radius);
        QObject::connect(radius, &ValueHandle::started, [this] { order += '('; });
        QObject::connect(radius, &LengthHandle::valueChanged, [this] { order += order.ends_with('v') ? "" : "v"; });
        QObject::connect(radius, &ValueHandle::finished, [this] { order += ')'; });
        QObject::connect(radius, &ValueHandle::canceled, [this] { order += 'x'; });
    }
    ~ValueHandles() override { delete radius; }

    QPointF at(double value) const { return onScreen({value, 0, 0}); }
    void pullTo(double value) {
        pressAt(at(radius->value()));
        moveTo(at(value));
    }

    std::string order;
    QPointer<LengthHandle> radius = new LengthHandle({0, 0, 0}, {3, 0, 0});
};

}  // namespace grip3d::test
