#include "harness/Driver.h"

#include "harness/Results.h"
#include "harness/Screen.h"

#include <sys/resource.h>
#include <unistd.h>

#include <cmath>
#include <numbers>

namespace grip3d::bench {
namespace {

constexpr double secondsPerRow = 0.7;
constexpr size_t fewestSamples = 3;
constexpr double radiansPerStep = std::numbers::pi / 360;
constexpr size_t swingSteps = 12;

void restartTimeLimit() {
    alarm(unsigned(rowTimeLimit.count()));
}

template <typename Work>
double secondsFor(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Times work(0), work(1) and so on, until there are enough samples or the row's time is spent.
template <typename Work>
std::vector<double> sample(size_t count, Work work) {
    std::vector<double> samples;
    double spent = 0;
    while (samples.size() < fewestSamples || (samples.size() < count && spent < secondsPerRow)) {
        samples.push_back(secondsFor([&] { work(samples.size()); }));
        spent += samples.back();
    }
    return samples;
}

/// To and fro, so that a fast contender, which takes more steps, sees the same pictures as a slow one.
double swing(size_t step) {
    const size_t phase = step % (2 * swingSteps);
    return double(std::min(phase, 2 * swingSteps - phase) + 1);
}

/// Likewise, but each pass is shifted by a part of a step. As under a hand, no place and no read-out comes twice.
double swingWithoutRepeats(size_t step) {
    const size_t pass = step / swingSteps;
    return swing(step) + std::fmod(double(pass) * std::numbers::phi, 1);
}

double peakResidentBytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return 1024 * double(usage.ru_maxrss);
}

class Driver {
public:
    Driver(Contender& contender, const std::string& name, const SceneData& scene, const Options& options)
        : m_contender(contender), m_name(name), m_scene(scene), m_options(options) {}

    void run() {
        measureFirstFrameAndPick();
        measurePicks();
        measureMoves();
        measureDragOnScreen();
        measureOrbits();
        if (isMeasured(Row::RotateAll, kind()))
            measureRotateAll();
        writeResult(Evidence::PixelsLostInMotion, m_lostInMotion);
        writeResult(Row::PeakMemory, peakResidentBytes());
        writeResult(Row::AddedMemory, peakResidentBytes() - m_memoryBefore);
        compareWithPlainFrames();
        if (isMeasured(Row::Animation, kind()))
            measureAnimation();
        if (m_contender.showEdges())
            finishRow(Row::OrbitWithEdges, orbit("orbit-with-edges", Detail::Full).seconds);
    }

private:
    SceneKind kind() const { return m_options.scenes.front(); }

    void finishRow(Row row, double seconds) {
        writeResult(row, seconds);
        restartTimeLimit();
    }

    Image lastFrame() { return m_output == Output::Screen ? readScreen() : m_contender.image(); }

    Image capture(const std::string& phase) {
        Image image = lastFrame();
        if (!m_options.imageFolder.empty()) {
            std::filesystem::create_directories(m_options.imageFolder);
            image.savePpm(m_options.imageFolder / (std::string(nameOf(kind())) + '-' + phase + '-' + m_name + ".ppm"));
        }
        return image;
    }

    // Nothing comes between the two, or background work would get a head start that no row shows.
    void measureFirstFrameAndPick() {
        restartTimeLimit();
        m_contender.open(m_options.antialiasing);
        m_empty = m_contender.image();
        writeResult(Row::MemoryBeforeLoading, m_memoryBefore = peakResidentBytes());
        finishRow(Row::FirstFrame, secondsFor([&] { m_contender.load(m_scene); }));
        finishRow(Row::FirstPick, secondsFor([&] {
                      m_contender.preparePicking();
                      m_contender.pick(m_scene.rays.front());
                  }));
        m_contender.settle();
        writeResult(Evidence::PixelsCovered, capture("rest").countDifferences(m_empty));
    }

    void measurePicks() {
        std::vector<PickAnswer> answers;
        answers.reserve(m_scene.rays.size());
        // The pass that collects the answers also builds whatever a contender leaves until a mesh is first hit.
        sample(m_scene.rays.size(), [&](size_t ray) {
            const std::optional<ObjectNumber> object = m_contender.pick(m_scene.rays[ray]);
            answers.push_back(object ? PickAnswer(*object) : noObject);
        });
        writeResult(answers);
        finishRow(Row::Pick, median(sample(answers.size(), [&](size_t ray) { m_contender.pick(m_scene.rays[ray]); })));
    }

    void measureMoves() {
        const ObjectData& subject = m_scene.objects[m_scene.subject()];
        const double size = m_scene.meshes[subject.mesh].bounds().diagonal().norm();
        const Vec3& eye = m_scene.viewpoint.eye;
        // Each place is clear of the one before, so a pick in a stale structure misses.
        std::vector<std::pair<Vec3, PickRay>> moves;
        for (size_t step = 0; step < 2 * swingSteps; ++step) {
            const double distance = (step % 2 == 0 ? size : -size) * (1 + swing(step) / swingSteps);
            const Vec3 position = subject.position + distance * Vec3::UnitX();
            moves.push_back({position, {eye, (position - eye).normalized()}});
        }
        size_t misses = 0;
        const std::vector<double> samples = sample(m_scene.rays.size(), [&](size_t step) {
            const auto& [position, ray] = moves[step % moves.size()];
            m_contender.moveSubject(position);
            misses += m_contender.pick(ray) != m_scene.subject();
        });
        m_contender.moveSubject(subject.position);
        writeResult(Evidence::PicksMissingSubject, misses);
        finishRow(Row::MoveThenPick, median(samples));
    }

    struct Frames {
        double seconds;
        size_t changedPixels, coveredPixels;
    };

    /// The frames before and after the samples are the same for every contender. The first also warms its caches.
    template <typename Step>
    Frames measureFrames(const std::string& phase, Step step) {
        step(swing(0));
        const Image first = lastFrame();
        const double seconds =
            median(sample(m_options.samples, [&](size_t index) { step(swingWithoutRepeats(index + 1)); }));
        step(swing(swingSteps) + 1);
        const Image last = capture(phase);
        return {seconds, last.countDifferences(first), last.countDifferences(m_empty)};
    }

    struct Variant {
        Row row;
        const char* phase;
    };

    /// Runs a phase at the contender's usual detail, then at full detail unless that is the same.
    void measureBothWays(Frames (Driver::*phase)(const std::string&, Detail), Variant usual, Variant full,
                         Evidence evidence) {
        const Frames first = (this->*phase)(usual.phase, m_contender.usualDetail());
        finishRow(usual.row, first.seconds);
        const Frames second =
            m_contender.usualDetail() == Detail::Full ? first : (this->*phase)(full.phase, Detail::Full);
        writeResult(evidence, std::min(first.changedPixels, second.changedPixels));
        m_lostInMotion =
            std::max(m_lostInMotion, second.coveredPixels - std::min(first.coveredPixels, second.coveredPixels));
        finishRow(full.row, second.seconds);
    }

    /// About five pixels, which is past any threshold for a drag to start.
    Vec3 offsetPerStep() const {
        return Vec3::UnitX() * (m_scene.viewpoint.target - m_scene.viewpoint.eye).norm() / 160;
    }

    void measureDragOnScreen() {
        m_contender.setOutput(m_output = Output::Screen);
        m_contender.beginDrag();
        const Frames frames =
            measureFrames("drag-on-screen", [&](double steps) { m_contender.stepDrag(steps * offsetPerStep()); });
        m_contender.endDrag();
        m_contender.setOutput(m_output = Output::Framebuffer);
        writeResult(Evidence::PixelsDraggedOnScreen, frames.changedPixels);
        finishRow(Row::DragOnScreen, frames.seconds);
    }

    void measureAnimation() {
        m_contender.setOutput(m_output = Output::Screen);
        if (m_contender.beginAnimation()) {
            const auto step = [&](double steps) { m_contender.stepAnimation(steps * offsetPerStep() / 4); };
            // A library may need a few frames to notice what keeps moving.
            for (const double steps : {3, 2})
                step(steps);
            const Frames frames = measureFrames("animation", step);
            m_contender.endAnimation();
            writeResult(Evidence::PixelsAnimated, frames.changedPixels);
            finishRow(Row::Animation, frames.seconds);
        }
        m_contender.setOutput(m_output = Output::Framebuffer);
    }

    void compareWithPlainFrames() {
        std::optional<size_t> most;
        m_contender.beginOrbit(Detail::Full);
        for (const double steps : {1, 7, 13}) {
            m_contender.stepOrbit(steps * radiansPerStep);
            const Image shown = m_contender.image();
            const std::optional<Image> plain = m_contender.plainImage();
            if (!plain)
                break;
            most = std::max(most.value_or(0), shown.countDifferences(*plain));
        }
        m_contender.endOrbit();
        if (most)
            writeResult(Evidence::PixelsUnlikePlain, *most);
        restartTimeLimit();
    }

    Frames orbit(const std::string& phase, Detail detail) {
        m_contender.beginOrbit(detail);
        const Frames frames =
            measureFrames(phase, [&](double steps) { m_contender.stepOrbit(steps * radiansPerStep); });
        m_contender.endOrbit();
        return frames;
    }

    void measureOrbits() {
        measureBothWays(&Driver::orbit, {Row::Orbit, "orbit"}, {Row::OrbitFullDetail, "orbit-full-detail"},
                        Evidence::PixelsOrbited);
    }

    Frames rotateAll(const std::string& phase, Detail detail) {
        m_contender.beginRotateAll(detail);
        const Frames frames =
            measureFrames(phase, [&](double steps) { m_contender.stepRotateAll(steps * radiansPerStep); });
        m_contender.endRotateAll();
        return frames;
    }

    void measureRotateAll() {
        measureBothWays(&Driver::rotateAll, {Row::RotateAll, "rotate-all"},
                        {Row::RotateAllFullDetail, "rotate-all-full-detail"}, Evidence::PixelsRotated);
    }

    Contender& m_contender;
    const std::string& m_name;
    const SceneData& m_scene;
    const Options& m_options;
    Output m_output = Output::Framebuffer;
    Image m_empty;
    double m_memoryBefore = 0;
    size_t m_lostInMotion = 0;
};

}  // namespace

void measure(Contender& contender, const std::string& name, const SceneData& scene, const Options& options) {
    Driver(contender, name, scene, options).run();
}

}  // namespace grip3d::bench
