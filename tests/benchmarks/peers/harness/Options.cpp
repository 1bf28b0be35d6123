#include "harness/Options.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <sstream>
#include <stdexcept>

namespace grip3d::bench {
namespace {

constexpr std::array<std::string_view, 6> sceneNames{"A", "A100", "B", "C", "Assembly", "STEP"};

constexpr const char* usage = R"(
Options:
  --scenes A,A100,B,C,Assembly,STEP      default: all
  --contenders grip3d,osg,coin,vtk,occt  default: all that were built
  --samples N                            frames per row, if time allows; default 100
  --runs N                               processes per contender and scene, for a median; default 1
  --antialiasing 0|4                     default 0
  --assembly FILE                        the model that the Assembly scene repeats
  --step FILE                            likewise for the STEP scene, after grip3d-convert
  --images FOLDER                        saves a frame of each phase)";

[[noreturn]] void refuse(const std::string& reason) {
    throw std::invalid_argument(reason + usage);
}

std::vector<std::string> splitAtCommas(const std::string& list) {
    std::vector<std::string> items;
    std::istringstream stream(list);
    for (std::string item; std::getline(stream, item, ',');)
        items.push_back(item);
    return items;
}

std::vector<SceneKind> parseScenes(const std::string& list) {
    std::vector<SceneKind> scenes;
    for (const std::string& name : splitAtCommas(list)) {
        const auto found = std::ranges::find(sceneNames, name);
        if (found == sceneNames.end())
            refuse("Unknown scene: " + name);
        scenes.push_back(SceneKind(found - sceneNames.begin()));
    }
    return scenes;
}

size_t parseCount(const std::string& text) {
    size_t count = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, count).ptr != end || count == 0)
        refuse("Not a positive number: " + text);
    return count;
}

Antialiasing parseAntialiasing(const std::string& text) {
    if (text != "0" && text != "4")
        refuse("Unsupported antialiasing: " + text);
    return text == "4" ? Antialiasing::FourSamples : Antialiasing::None;
}

}  // namespace

std::string_view nameOf(SceneKind scene) {
    return sceneNames[size_t(scene)];
}

Options Options::parse(std::span<char* const> arguments) {
    Options options;
#ifdef GRIP3D_BENCHMARK_ASSEMBLY
    options.assembly = GRIP3D_BENCHMARK_ASSEMBLY;
#endif
#ifdef GRIP3D_BENCHMARK_STEP
    options.step = GRIP3D_BENCHMARK_STEP;
#endif
    for (size_t i = 1; i < arguments.size(); i += 2) {
        const std::string name = arguments[i];
        if (i + 1 == arguments.size())
            refuse("Expected an option and its value: " + name);
        const std::string value = arguments[i + 1];
        if (name == "--scenes")
            options.scenes = parseScenes(value);
        else if (name == "--contenders")
            options.contenders = splitAtCommas(value);
        else if (name == "--samples")
            options.samples = parseCount(value);
        else if (name == "--runs")
            options.runs = parseCount(value);
        else if (name == "--antialiasing")
            options.antialiasing = parseAntialiasing(value);
        else if (name == "--assembly")
            options.assembly = value;
        else if (name == "--step")
            options.step = value;
        else if (name == "--images")
            options.imageFolder = value;
        else
            refuse("Unknown option: " + name);
    }
    if (options.scenes.empty()) {
        options.scenes = {SceneKind::A, SceneKind::A100, SceneKind::B, SceneKind::C};
        if (!options.assembly.empty())
            options.scenes.push_back(SceneKind::Assembly);
        if (!options.step.empty())
            options.scenes.push_back(SceneKind::Step);
    }
    return options;
}

std::vector<std::string> Options::contenderArguments(SceneKind scene) const {
    return {"--scenes",       std::string(nameOf(scene)),
            "--samples",      std::to_string(samples),
            "--antialiasing", std::to_string(int(antialiasing)),
            "--assembly",     assembly.string(),
            "--step",         step.string(),
            "--images",       imageFolder.string()};
}

}  // namespace grip3d::bench
