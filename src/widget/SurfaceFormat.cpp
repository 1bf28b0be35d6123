#include "widget/SurfaceFormat.h"

#include "render/Gl.h"

#include <grip3d/ManipulatorWidget.h>

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace grip3d {
namespace {

// The formats worth trying, best first. `window` has the default format, for which the platform chose the API.
QList<QSurfaceFormat> candidatesFor(const QOpenGLContext& window) {
    QSurfaceFormat desktop = QSurfaceFormat::defaultFormat();
    // The scene is multisampled in buffers of our own.
    desktop.setSamples(0);
    QSurfaceFormat embedded = desktop;
    embedded.setRenderableType(QSurfaceFormat::OpenGLES);
    embedded.setProfile(QSurfaceFormat::NoProfile);
    const bool asksForEmbedded = desktop.renderableType() == QSurfaceFormat::OpenGLES;
    embedded.setVersion(3, asksForEmbedded && desktop.majorVersion() == 3 ? desktop.minorVersion() : 0);

    desktop.setRenderableType(QSurfaceFormat::OpenGL);
    if (desktop.version() < std::pair(3, 3))
        desktop.setVersion(3, 3);
    // macOS has OpenGL 3.3 only in a core profile.
    QSurfaceFormat core = desktop;
    core.setProfile(QSurfaceFormat::CoreProfile);
    // Without this, Qt asks for a forward-compatible context, which is a core one.
    if (desktop.profile() == QSurfaceFormat::CompatibilityProfile)
        desktop.setOption(QSurfaceFormat::DeprecatedFunctions);
    if (window.isOpenGLES())
        return {embedded, desktop, core};
    return {desktop, core, embedded};
}

bool canDraw(QOpenGLContext& context) {
    QOpenGLContext* const current = QOpenGLContext::currentContext();
    QSurface* const currentSurface = current ? current->surface() : nullptr;
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    const bool works = context.makeCurrent(&surface);
    context.doneCurrent();
    if (current)
        current->makeCurrent(currentSurface);
    return works;
}

QString callToMake(const QSurfaceFormat& format) {
    const QString kind = format.renderableType() == QSurfaceFormat::OpenGLES
                             ? QStringLiteral("setRenderableType(QSurfaceFormat::OpenGLES)")
                             : QStringLiteral("setProfile(QSurfaceFormat::CoreProfile)");
    return QStringLiteral(
               "QSurfaceFormat format; format.setVersion(%1, %2); format.%3; "
               "QSurfaceFormat::setDefaultFormat(format);")
        .arg(format.majorVersion())
        .arg(format.minorVersion())
        .arg(kind);
}

FormatChoice probeFormats() {
    using Widget = ManipulatorWidget;
    const QSurfaceFormat unchanged = QSurfaceFormat::defaultFormat();
    const QString platform = QGuiApplication::platformName();
    if (platform == u"offscreen" || platform == u"minimal" || platform == u"vnc" || platform == u"linuxfb")
        return {unchanged, Widget::tr("Qt's “%1” platform cannot show OpenGL widgets.").arg(platform)};
    // It stands in for the context in which Qt composes a window.
    QOpenGLContext window;
    window.setShareContext(QOpenGLContext::globalShareContext());
    window.create();
    for (const QSurfaceFormat& format : candidatesFor(window)) {
        QOpenGLContext context;
        context.setFormat(format);
        context.setShareContext(window.isValid() ? &window : nullptr);
        if (!context.create() || !isCapable(context) || !canDraw(context))
            continue;
        if (QOpenGLContext::areSharing(&context, &window) && context.isOpenGLES() == window.isOpenGLES())
            return {format, {}};
        // That context was made with the application, and cannot be replaced.
        if (QOpenGLContext::globalShareContext())
            return {format, Widget::tr("With Qt::AA_ShareOpenGLContexts on this system, run this before the "
                                       "QApplication is created: %1")
                                .arg(callToMake(format))};
        QSurfaceFormat::setDefaultFormat(format);
        return {format, {}};
    }
    if (!window.isValid())
        return {unchanged, Widget::tr("OpenGL is not available. Is a graphics driver installed?")};
    return {unchanged, Widget::tr("OpenGL 3.3 or OpenGL ES 3.0 is needed, and this system has %1.%2.")
                           .arg(window.format().majorVersion())
                           .arg(window.format().minorVersion())};
}

}  // namespace

FormatChoice chooseSurfaceFormat() {
    if (!qGuiApp)
        return {{}, ManipulatorWidget::tr("There is no QApplication yet.")};
    // Creating contexts is slow, and the answer holds while the default format does.
    static std::optional<std::pair<QSurfaceFormat, QSurfaceFormat>> known;
    if (known && known->first == QSurfaceFormat::defaultFormat() &&
        known->first.renderableType() == QSurfaceFormat::defaultFormat().renderableType())
        return {known->second, {}};
    FormatChoice choice = probeFormats();
    if (choice.error.isEmpty())
        known = {QSurfaceFormat::defaultFormat(), choice.format};
    return choice;
}

}  // namespace grip3d
