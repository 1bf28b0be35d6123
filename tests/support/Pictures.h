#pragma once

#include "support/Checks.h"

#include <QImage>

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
    QImage picture() { return widget.grabFramebuffer(); }
    QColor colorAt(QPointF position) {
        const QImage image = picture();
        const QPointF pixel = position * image.width() / widget.width();
        return image.pixelColor(int(pixel.x()), int(pixel.y()));
    }
    char hueAt(const Vec& point) { return hueOf(colorAt(onScreen(point))); }
    ObjectId addColored(const Mesh& mesh, const Transform& transform, const QColor& color, ObjectId parent = 0) {
        const ObjectId object = scene.add(mesh, transform, parent);
        scene.setColor(object, color);
        return object;
    }

    Mesh cube = Mesh::box(Vec::Constant(2));
};

}  // namespace grip3d::test
