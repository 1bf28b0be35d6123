// Drives the real widget with random input and calls, and stops at the first broken invariant or warning.
#include "monkey/Monkey.h"
#include "support/Leaks.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTemporaryDir>
#include <cstdio>

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#include <malloc.h>
#define GRIP3D_MEASURES_HEAP
#endif

namespace {

unsigned currentSeed = 0;

void stopOnWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    // Drags to the horizon take objects so far that this refusal is right.
    if (type == QtDebugMsg || type == QtInfoMsg || message.contains(u"out of range below the new parent"))
        return;
    std::fprintf(stderr, "seed %u: %s\n", currentSeed, qUtf8Printable(message));
    std::abort();
}

// Under a sanitizer this is 0, and its own leak check applies.
double heapMegabytes() {
#ifdef GRIP3D_MEASURES_HEAP
    const auto info = mallinfo2();
    return double(info.uordblks + info.hblkhd) / 1e6;
#else
    return 0;
#endif
}

void churnWidgets(int count) {
    double warm = 0;
    for (int i = 0; i < count; ++i) {
        warm = i == count / 5 ? heapMegabytes() : warm;
        grip3d::test::Stage stage;
        stage.scene.setSelection({stage.addBox({0, 0, 0})});
        stage.show({64, 64});
        stage.type(QStringLiteral("gx1"));
        stage.widget.grabFramebuffer();
    }
    const double perWidget = 1e3 * (heapMegabytes() - warm) / (0.8 * count);
    std::printf("%d widgets: the heap grew by %.2f kB for each\n", count, perWidget);
    grip3d::test::insist(perWidget < 4, "memory is flat");
}

}  // namespace

int main(int argc, char** argv) {
    const QTemporaryDir runtime;
    if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
        qputenv("XDG_RUNTIME_DIR", runtime.path().toLocal8Bit());
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"events", "How many inputs and calls.", "count", "100000"},
                       {"seed", "The first widget's seed.", "seed", "1"},
                       {"widgets", "How many widgets to make and destroy first, watching memory.", "count", "0"}});
    parser.process(application);
    qInstallMessageHandler(stopOnWarning);
    QCursor::setPos(1900, 1190);
    if (const int widgets = parser.value("widgets").toInt(); widgets > 0)
        churnWidgets(widgets);

    constexpr qint64 longestLife = 20'000;
    const qint64 events = parser.value("events").toLongLong();
    qint64 edits = 0;
    currentSeed = parser.value("seed").toUInt();
    for (qint64 done = 0; done < events; ++currentSeed) {
        grip3d::test::Monkey monkey(currentSeed);
        done += monkey.run(std::min(longestLife, events - done));
        edits += monkey.finishedEdits();
    }
    std::printf("%lld events, %lld finished edits, no broken invariant\n", events, edits);
    grip3d::test::insist(edits >= events / 1000, "the monkey gets edits done");
    grip3d::test::checkForLeaks();
    return 0;
}
