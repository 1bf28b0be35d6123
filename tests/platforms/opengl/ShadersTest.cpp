// Drivers accept more than the specifications allow, and the picture tests use only some variants. The macros are read
// from the sources, so that a new one is covered as soon as it is used.
#include "Glslang.h"

#include <QRegularExpression>
#include <ranges>
#include <set>

namespace grip3d::test {
namespace {

using Macros = QByteArrayList;
using Stages = std::vector<ShaderStage>;

std::set<QByteArray> macrosTestedIn(const QByteArray& source) {
    static const QRegularExpression test(R"((?:#\s*ifn?def\s+|\bdefined\b[\s(]*)(\w+))");
    std::set<QByteArray> macros;
    for (const QRegularExpressionMatch& match : test.globalMatch(QString::fromUtf8(source)))
        macros.insert(match.captured(1).toUtf8());
    return macros;
}

std::vector<Macros> combinationsOf(const std::set<QByteArray>& macros) {
    std::vector<Macros> combinations(1);
    for (const QByteArray& macro : macros) {
        for (const Macros& without : std::vector(combinations))
            combinations.push_back(without + Macros{macro});
    }
    return combinations;
}

QByteArray declarationsOf(const ShaderStage& stage) {
    return stage.source.left(stage.source.indexOf("void main("));
}

class Shaders : public testing::TestWithParam<Dialect> {
protected:
    static auto all() {
        return std::views::iota(0, int(Shader::Count)) | std::views::transform([](int i) { return Shader(i); });
    }
    // Only desktop OpenGL has a geometry stage, and it passes on only what lines need.
    static bool isPossible(const Macros& macros) {
        return !macros.contains("WIDE") ||
               (GetParam() == Dialect::Desktop && macros.contains("UNLIT") && !macros.contains("SEE_THROUGH"));
    }
    // A macro may add a stage.
    static Stages everyStageOf(Shader shader) {
        Macros macros;
        for (const ShaderStage& stage : stagesOf(shader, GetParam(), {}))
            std::ranges::copy(macrosTestedIn(stage.source), std::back_inserter(macros));
        return stagesOf(shader, GetParam(), macros);
    }
    // The combinations of the macros that a stage does not test would only repeat it.
    static Stages variantsOf(Shader shader, const ShaderStage& stage) {
        const Macros needed = stage.type == QOpenGLShader::Geometry ? Macros{"WIDE", "UNLIT"} : Macros();
        Stages variants;
        for (const Macros& macros : combinationsOf(macrosTestedIn(stage.source))) {
            for (const ShaderStage& variant : stagesOf(shader, GetParam(), needed + macros)) {
                if (variant.type == stage.type && isPossible(needed + macros))
                    variants.push_back(variant);
            }
        }
        return variants;
    }
};

TEST_P(Shaders, CompileWithAnyMacros) {
    size_t count = 0;
    for (const Shader shader : all()) {
        for (const ShaderStage& stage : everyStageOf(shader)) {
            const Stages variants = variantsOf(shader, stage);
            EXPECT_TRUE(compiles(variants)) << "Shader " << int(shader);
            count += variants.size();
        }
    }
    EXPECT_GT(count, 1000);
}

// Linking takes a process for each program, so only the macros that can change a declaration are combined.
TEST_P(Shaders, LinkWithAnyMacros) {
    for (const Shader shader : all()) {
        std::set<QByteArray> tested;
        for (const ShaderStage& stage : everyStageOf(shader))
            tested.merge(macrosTestedIn(declarationsOf(stage)));
        for (const Macros& macros : combinationsOf(tested)) {
            if (!isPossible(macros))
                continue;
            ASSERT_TRUE(links(stagesOf(shader, GetParam(), macros))) << "Shader " << int(shader);
        }
    }
}

TEST_P(Shaders, AreRefusedIfBroken) {
    const auto gradientWith = [](const char* before, const char* after) {
        Stages stages = stagesOf(Shader::Gradient, GetParam(), {});
        stages.back().source.replace(before, after);
        return stages;
    };
    EXPECT_FALSE(compiles(gradientWith("position.y", "position.z")));
    EXPECT_FALSE(links(gradientWith("in vec2", "in vec3")));
    EXPECT_FALSE(links(gradientWith("position", "other")));
    // Only the desktop converts an integer to a float.
    EXPECT_EQ(bool(compiles(gradientWith("0.5 +", "1 +"))), GetParam() == Dialect::Desktop);
}

INSTANTIATE_TEST_SUITE_P(, Shaders, testing::Values(Dialect::Desktop, Dialect::Es),
                         [](const auto& each) { return each.param == Dialect::Es ? "Es" : "Desktop"; });

}  // namespace
}  // namespace grip3d::test
