#pragma once

#include "support/Checks.h"

#include <QImage>
#include <QOpenGLFunctions>
#include <numeric>

namespace grip3d::test {

/// How many pixels differ by more than `tolerance` in some channel.
inline int differingPixels(const QImage& a, const QImage& b, int tolerance = 4) {
    if (a.size() != b.size())
        return std::numeric_limits<int>::max();
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        const auto* first = a.constScanLine(y);
        const auto* second = b.constScanLine(y);
        for (int x = 0; x < 4 * a.width(); x += 4)
            count += std::max({std::abs(first[x] - second[x]), std::abs(first[x + 1] - second[x + 1]),
                               std::abs(first[x + 2] - second[x + 2])}) > tolerance;
    }
    return count;
}

/// The channel that stands out in a colour: 'r', 'g' or 'b', or '-' for a dull one.
inline char hueOf(const QColor& color) {
    if (color.hsvSaturation() < 110)
        return '-';
    return color.red() == color.value() ? 'r' : color.green() == color.value() ? 'g' : 'b';
}

/// A small, shown Stage without handles, grid or cube.
class PictureTest : public testing::Test, public Stage {
protected:
    PictureTest() {
        widget.setTool(SelectTool);
        widget.setGridVisible(false);
        widget.setViewCubeVisible(false);
        show({401, 301});
    }
    /// A count of pixels along edges grows with it.
    double pixelRatio() const { return widget.devicePixelRatioF(); }
    /// A count of pixels that rounding changes grows with the length of edges and with the error, both in pixels.
    double roundingFactor() const { return pixelRatio() * pixelRatio(); }
    QImage picture() { return widget.grabFramebuffer(); }
    /// Draws from scratch, since another number of samples discards all that is kept.
    QImage wholePicture() {
        const int samples = widget.samples();
        widget.setSamples(4 - samples);
        picture();
        widget.setSamples(samples);
        return picture();
    }
    QColor colorAt(QPointF position) {
        const QImage image = picture();
        const QPointF pixel = position * image.width() / widget.width();
        return image.pixelColor(int(pixel.x()), int(pixel.y()));
    }
    char hueAt(const Vec& point) { return hueOf(colorAt(onScreen(point))); }
    /// The value of a limit of the driver, or the upper end if it is a range.
    double driverLimit(GLenum limit) {
        std::array<GLfloat, 2> values{};
        widget.makeCurrent();
        widget.context()->functions()->glGetFloatv(limit, values.data());
        widget.doneCurrent();
        return std::ranges::max(values);
    }
    /// In device pixels. OpenGL ES promises only one.
    double widestLine() {
        return widget.context()->isOpenGLES() ? driverLimit(GL_ALIASED_LINE_WIDTH_RANGE)
                                              : std::numeric_limits<double>::infinity();
    }
    ObjectId addColored(const Mesh& mesh, const Transform& transform, const QColor& color, ObjectId parent = 0) {
        const ObjectId object = scene.add(mesh, transform, parent);
        scene.setColor(object, color);
        return object;
    }

    Mesh cube = Mesh::box(Vec::Constant(2));
};

/// The orthographic front view, on a plain grey background.
class FrontPicture : public PictureTest {
protected:
    FrontPicture() {
        Theme theme = widget.theme();
        theme.backgroundTop = theme.backgroundBottom = background;
        widget.setTheme(theme);
        widget.setProjection(OrthographicProjection);
        lookFrom({0, -10, 0});
    }
    QColor colorOf(const Vec& point) { return colorAt(onScreen(point)); }
    /// How many logical pixels of a level line through `point`, up to 20 to each side, differ from its left end.
    double widthAt(const Vec& point) {
        const QImage image = picture();
        const double ratio = double(image.width()) / widget.width();
        const QPoint center = (onScreen(point) * ratio).toPoint();
        const int reach = int(20 * ratio);
        std::vector<int> differences;
        for (int x = -reach; x <= reach; ++x)
            differences.push_back(
                std::abs(qGray(image.pixel(center + QPoint(x, 0))) - qGray(image.pixel(center - QPoint(reach, 0)))));
        const int most = std::ranges::max(differences);
        return most > 10 ? std::reduce(differences.begin(), differences.end()) / (ratio * most) : 0;
    }

    const QColor background{200, 200, 200};
};

}  // namespace grip3d::test
