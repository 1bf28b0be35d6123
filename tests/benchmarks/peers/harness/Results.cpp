#include "harness/Results.h"

#include <algorithm>
#include <array>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string_view>

namespace grip3d::bench {
namespace {

constexpr std::array<std::string_view, 14> rowKeys{"memory-before-loading",
                                                   "first-frame",
                                                   "first-pick",
                                                   "pick",
                                                   "move-then-pick",
                                                   "drag-on-screen",
                                                   "orbit",
                                                   "orbit-full-detail",
                                                   "rotate-all",
                                                   "rotate-all-full-detail",
                                                   "peak-memory",
                                                   "added-memory",
                                                   "animation",
                                                   "orbit-with-edges"};
constexpr std::array<std::string_view, 8> evidenceKeys{
    "pixels-covered",        "pixels-dragged-on-screen", "pixels-orbited",      "pixels-rotated",
    "picks-missing-subject", "pixels-lost-in-motion",    "pixels-unlike-plain", "pixels-animated"};
constexpr std::string_view picksKey = "picked";

}  // namespace

Results Results::read(std::istream& stream) {
    Results results;
    for (std::string line; std::getline(stream, line);) {
        std::istringstream words(line);
        std::string key;
        words >> key;
        if (const auto row = std::ranges::find(rowKeys, key); row != rowKeys.end())
            words >> results.values[Row(row - rowKeys.begin())];
        else if (const auto evidence = std::ranges::find(evidenceKeys, key); evidence != evidenceKeys.end())
            words >> results.evidence[Evidence(evidence - evidenceKeys.begin())];
        else if (key == picksKey)
            results.picks.assign(std::istream_iterator<PickAnswer>(words), {});
    }
    return results;
}

void writeResult(Row row, double value) {
    std::cout << rowKeys[size_t(row)] << ' ' << value << '\n' << std::flush;
}

void writeResult(Evidence evidence, size_t count) {
    std::cout << evidenceKeys[size_t(evidence)] << ' ' << count << '\n' << std::flush;
}

void writeResult(const std::vector<PickAnswer>& picks) {
    std::cout << picksKey;
    for (const PickAnswer answer : picks)
        std::cout << ' ' << answer;
    std::cout << '\n' << std::flush;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

}  // namespace grip3d::bench
