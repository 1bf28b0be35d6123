#include "compare/Checks.h"

#include "compare/Tables.h"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace grip3d::bench {
namespace {

// Some contenders work in floats, and the assembly's parts touch, so a rare ray may fairly go either way.
constexpr double toleratedShareOfPicks = 0.01;
constexpr double toleratedShareOfCoverage = 0.1;
constexpr double toleratedShareUnlikePlain = 0.005;

std::string checksum(const std::vector<PickAnswer>& picks) {
    std::uint32_t sum = 0;
    for (const PickAnswer answer : picks)
        sum = 31 * sum + std::uint32_t(answer);
    std::ostringstream text;
    text << std::hex << sum;
    return text.str();
}

/// The rays on which an outcome differs from most of the others that cast them.
size_t countDisputedPicks(const Outcome& outcome, const Heat& heat) {
    size_t disputed = 0;
    for (size_t ray = 0; ray < outcome.results.picks.size(); ++ray) {
        int support = 0;
        for (const Outcome& other : heat.outcomes) {
            if (&other != &outcome && ray < other.results.picks.size())
                support += other.results.picks[ray] == outcome.results.picks[ray] ? 1 : -1;
        }
        disputed += support < 0;
    }
    return disputed;
}

bool isUsualCoverage(size_t pixels, const Heat& heat) {
    std::vector<double> all;
    for (const Outcome& outcome : heat.outcomes) {
        if (outcome.results.evidence.contains(Evidence::PixelsCovered))
            all.push_back(double(outcome.results.evidence.at(Evidence::PixelsCovered)));
    }
    return std::abs(double(pixels) / median(all) - 1) <= toleratedShareOfCoverage;
}

bool isPlausible(Evidence evidence, const Results& results, const Heat& heat) {
    const size_t count = results.evidence.at(evidence);
    if (evidence == Evidence::PixelsLostInMotion || evidence == Evidence::PixelsUnlikePlain)
        return double(count) <=
               double(results.evidence.at(Evidence::PixelsCovered)) *
                   (evidence == Evidence::PixelsUnlikePlain ? toleratedShareUnlikePlain : toleratedShareOfCoverage);
    if (evidence == Evidence::PixelsCovered)
        return isUsualCoverage(count, heat);
    return evidence == Evidence::PicksMissingSubject ? count == 0 : count > 0;
}

Validity printOutcome(std::ostream& out, const Outcome& outcome, const Heat& heat) {
    Validity validity = outcome.ending == Ending::Failed ? Validity::Invalid : Validity::Valid;
    const auto judged = [&](size_t count, bool isGood) {
        if (!isGood)
            validity = Validity::Invalid;
        return isGood ? std::to_string(count) : "**" + std::to_string(count) + "**";
    };
    const std::vector<PickAnswer>& picks = outcome.results.picks;
    const size_t disputed = countDisputedPicks(outcome, heat);
    std::vector<std::string> cells{std::string(nameOf(heat.scene)),
                                   outcome.entrant.title,
                                   std::to_string(picks.size()),
                                   std::to_string(picks.size() - std::ranges::count(picks, noObject)),
                                   checksum(picks),
                                   judged(disputed, double(disputed) <= toleratedShareOfPicks * double(picks.size()))};
    for (const Evidence evidence :
         {Evidence::PicksMissingSubject, Evidence::PixelsCovered, Evidence::PixelsDraggedOnScreen,
          Evidence::PixelsOrbited, Evidence::PixelsRotated, Evidence::PixelsAnimated, Evidence::PixelsLostInMotion,
          Evidence::PixelsUnlikePlain}) {
        const auto found = outcome.results.evidence.find(evidence);
        if (found == outcome.results.evidence.end())
            cells.emplace_back("–");
        else
            cells.push_back(judged(found->second, isPlausible(evidence, outcome.results, heat)));
    }
    cells.emplace_back(validity == Validity::Valid ? "yes" : "**no**");
    printTableLine(out, cells);
    return validity;
}

}  // namespace

Validity printChecks(std::ostream& out, const std::vector<Heat>& heats) {
    printTableHead(
        out, "Checks",
        {"scene", "contender", "rays", "hits", "checksum", "disputed", "missed after a move", "pixels covered",
         "dragged", "orbited", "rotated", "animated", "lost in motion", "unlike a plain frame", "valid"});
    Validity validity = Validity::Valid;
    for (const Heat& heat : heats) {
        for (const Outcome& outcome : heat.outcomes) {
            if (printOutcome(out, outcome, heat) == Validity::Invalid)
                validity = Validity::Invalid;
        }
    }
    return validity;
}

}  // namespace grip3d::bench
