#include "compare/Tables.h"

#include <array>
#include <iomanip>
#include <optional>
#include <sstream>

namespace grip3d::bench {
namespace {

struct Table {
    Row row;
    const char* title;
    double unit;
    std::optional<double> target;  // how many times better than the best peer Grip3D is meant to be
};

constexpr std::array<Table, 14> tables{{
    {Row::Pick, "Ray pick, µs", 1e-6, 5},
    {Row::MoveThenPick, "Move one object, then pick, µs", 1e-6, 2},
    {Row::DragOnScreen, "Frame while dragging one, to the screen, ms", 1e-3, {}},
    {Row::Animation, "Frame while the host moves 1,000 objects, to the screen, ms", 1e-3, {}},
    {Row::OrbitFullDetail, "Frame while orbiting, the same picture, ms", 1e-3, 2},
    {Row::OrbitWithEdges, "Frame while orbiting with edges, at full detail, ms", 1e-3, 2},
    {Row::Orbit, "Frame while orbiting, each at its reduced detail, ms", 1e-3, {}},
    {Row::RotateAllFullDetail, "Frame while rotating all, the same picture, ms", 1e-3, 2},
    {Row::RotateAll, "Frame while rotating all, each at its reduced detail, ms", 1e-3, {}},
    {Row::FirstFrame, "Data to first frame, ms", 1e-3, 2},
    {Row::FirstPick, "First pick, ms", 1e-3, {}},
    {Row::AddedMemory, "Peak memory above an empty view, MB", 1e6, 2},
    {Row::PeakMemory, "Peak memory, MB", 1e6, {}},
    {Row::MemoryBeforeLoading, "Memory with the source data and an empty view, MB", 1e6, {}},
}};

constexpr const char* blank = "–";

std::string rounded(double value) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(int(value < 100) + int(value < 10)) << value;
    return text.str();
}

std::optional<double> valueOf(const Outcome& outcome, Row row) {
    const auto found = outcome.results.values.find(row);
    return found == outcome.results.values.end() ? std::nullopt : std::optional(found->second);
}

std::string excuseOf(const Outcome& outcome) {
    if (outcome.ending != Ending::OutOfTime)
        return outcome.ending == Ending::Finished ? blank : "failed";
    const std::string limit = std::to_string(rowTimeLimit.count()) + " s";
    return (valueOf(outcome, Row::FirstFrame) ? "stopped after " : "not loaded in ") + limit;
}

std::vector<std::string> cellsOf(const Table& table, const Heat& heat) {
    std::vector<std::string> cells{std::string(nameOf(heat.scene))};
    std::optional<double> ours;
    std::optional<double> best;
    std::string bestPeer = blank;
    for (const Outcome& outcome : heat.outcomes) {
        const std::optional<double> value = valueOf(outcome, table.row);
        cells.push_back(value ? rounded(*value / table.unit) : excuseOf(outcome));
        if (outcome.entrant.role == Entrant::Role::Ours) {
            ours = value;
        } else if (value && (!best || *value < *best)) {
            best = value;
            bestPeer = outcome.entrant.title;
        }
    }
    const std::optional<double> target = table.target;
    cells.push_back(bestPeer);
    cells.push_back(ours && best ? rounded(*best / *ours) + "×" : blank);
    cells.push_back(target ? rounded(*target) + "×" : blank);
    if (ours && best && target)
        cells.emplace_back(*best / *ours >= *target ? "yes" : "**no**");
    else
        cells.emplace_back(blank);
    return cells;
}

}  // namespace

void printTableLine(std::ostream& out, const std::vector<std::string>& cells) {
    for (const std::string& cell : cells)
        out << "| " << cell << ' ';
    out << "|\n";
}

void printTableHead(std::ostream& out, const std::string& title, const std::vector<std::string>& columns) {
    out << "\n### " << title << "\n\n";
    printTableLine(out, columns);
    printTableLine(out, std::vector<std::string>(columns.size(), "---"));
}

void printTables(std::ostream& out, const std::vector<Heat>& heats) {
    std::vector<std::string> columns{"scene"};
    for (const Outcome& outcome : heats.front().outcomes)
        columns.push_back(outcome.entrant.title);
    columns.insert(columns.end(), {"best peer", "ratio", "target", "holds"});
    for (const Table& table : tables) {
        printTableHead(out, table.title, columns);
        for (const Heat& heat : heats) {
            if (isMeasured(table.row, heat.scene))
                printTableLine(out, cellsOf(table, heat));
        }
    }
}

}  // namespace grip3d::bench
