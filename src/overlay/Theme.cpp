#include <grip3d/Theme.h>

#include <QPalette>

namespace grip3d {

Theme Theme::fromPalette(const QPalette& palette, ColorSet colorSet) {
    const QColor window = palette.color(QPalette::Active, QPalette::Window);
    const bool dark = window.lightness() < 128;
    // A cool cast sets the view apart from the window, and suits the warm selection colour.
    const auto shaded = [&](int red, int green, int blue) {
        return QColor(qBound(0, window.red() + red, 255), qBound(0, window.green() + green, 255),
                      qBound(0, window.blue() + blue, 255));
    };
    Theme theme;
    theme.backgroundTop = dark ? shaded(10, 16, 26) : shaded(-32, -22, -8);
    theme.backgroundBottom = dark ? shaded(-16, -14, -10) : shaded(6, 8, 11);
    theme.grid = dark ? QColor(200, 210, 225, 70) : QColor(60, 75, 100, 80);
    theme.object = QColor(168, 178, 192);
    theme.selection = QColor(255, 145, 20);
    theme.axes = {QColor(236, 58, 72), QColor(84, 190, 48), QColor(48, 124, 246)};
    theme.neutralHandle = QColor(248, 249, 252);
    theme.highlight = QColor(255, 214, 20);
    theme.panel = dark ? QColor(24, 27, 33, 230) : QColor(255, 255, 255, 235);
    theme.text = dark ? QColor(235, 238, 243) : QColor(32, 38, 48);
    theme.error = dark ? QColor(255, 130, 120) : QColor(196, 30, 30);
    if (colorSet == ColorBlindColors) {
        // Vermilion, sky blue and a deep blue differ in lightness as well as in hue.
        theme.axes = {QColor(213, 94, 0), QColor(110, 205, 245), QColor(40, 60, 200)};
        theme.highlight = QColor(240, 228, 66);
        theme.selection = QColor(225, 120, 190);
    }
    return theme;
}

}  // namespace grip3d
