#pragma once

#include "support/Stage.h"

#include <gmock/gmock.h>
#include <QApplication>
#include <QTest>

namespace grip3d::test {

inline testing::AssertionResult isNear(const Vec& actual, const Vec& expected, double tolerance = 1e-9) {
    if ((actual - expected).norm() <= tolerance)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "(" << actual.transpose() << ") is " << (actual - expected).norm()
                                       << " from (" << expected.transpose() << ")";
}

inline testing::AssertionResult isNear(const AffineMatrix& actual, const AffineMatrix& expected,
                                       double tolerance = 1e-9) {
    if ((actual.matrix() - expected.matrix()).norm() <= tolerance)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "\n" << actual.matrix() << "\nis not\n" << expected.matrix();
}

/// Whether one placement is the other, moved and rotated.
inline testing::AssertionResult isSameShape(const AffineMatrix& a, const AffineMatrix& b) {
    if (shapeChange(a, b) < 1e-9)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "\n" << a.linear() << "\nis a deformed\n" << b.linear();
}

/// The warnings that `action` logs, which would otherwise fail the test.
inline QStringList warningsOf(const std::function<void()>& action) {
    static QStringList logged;
    const QtMessageHandler before =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) { logged.append(text); });
    action();
    qInstallMessageHandler(before);
    return std::exchange(logged, {});
}

inline testing::AssertionResult warnsOnce(const char* naming, const std::function<void()>& action) {
    const QStringList warnings = warningsOf(action);
    if (warnings.size() == 1 && warnings.first().contains(QLatin1String(naming)))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "logged: " << warnings.join(u'\n').toStdString();
}

/// A Stage with a selected box of side 2 at the origin.
class BoxTest : public testing::Test, public Stage {
protected:
    BoxTest() { scene.setSelection({box}); }
    Transform placed() const { return scene.transform(box); }

    ObjectId box = addBox(Vec::Zero());
};

}  // namespace grip3d::test
