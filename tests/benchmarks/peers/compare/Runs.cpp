#include "compare/Runs.h"

#include <QProcess>

#include <algorithm>
#include <array>
#include <csignal>
#include <iostream>
#include <sstream>

namespace grip3d::bench {
namespace {

struct KnownContender {
    const char* name;
    const char* title;
    Entrant::Role role = Entrant::Role::Peer;
};

constexpr std::array<KnownContender, 5> knownContenders{
    {{"grip3d", "Grip3D", Entrant::Role::Ours}, {"osg", "OSG"}, {"coin", "Coin3D"}, {"vtk", "VTK"}, {"occt", "OCCT"}}};

Ending endingOf(const QProcess& process) {
    if (process.error() == QProcess::FailedToStart)
        return Ending::Failed;
    // After a crash, the exit code is the signal's number.
    if (process.exitStatus() == QProcess::CrashExit)
        return process.exitCode() == SIGALRM ? Ending::OutOfTime : Ending::Failed;
    return process.exitCode() == 0 ? Ending::Finished : Ending::Failed;
}

Outcome runOnce(SceneKind scene, const Entrant& entrant, const Options& options) {
    std::cerr << "Measuring " << entrant.title << " on " << nameOf(scene) << '\n';
    QStringList arguments;
    for (const std::string& argument : options.contenderArguments(scene))
        arguments << QString::fromStdString(argument);
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QString::fromStdString(entrant.executable.string()), arguments);
    process.waitForFinished(-1);
    std::istringstream output(process.readAllStandardOutput().toStdString());
    return {entrant, Results::read(output), endingOf(process)};
}

/// The median of each row, or the first run that did not finish.
Outcome runRepeatedly(SceneKind scene, const Entrant& entrant, const Options& options) {
    std::map<Row, std::vector<double>> values;
    Outcome outcome{entrant, {}};
    for (size_t run = 0; run < options.runs; ++run) {
        outcome = runOnce(scene, entrant, options);
        if (outcome.ending != Ending::Finished)
            return outcome;
        for (const auto& [row, value] : outcome.results.values)
            values[row].push_back(value);
    }
    for (auto& [row, value] : outcome.results.values)
        value = median(values[row]);
    return outcome;
}

}  // namespace

std::vector<Entrant> findEntrants(const std::filesystem::path& folder, const Options& options) {
    const auto executableOf = [&](const std::string& name) { return folder / ("contender-" + name); };
    for (const std::string& name : options.contenders) {
        if (!std::filesystem::exists(executableOf(name)))
            throw std::runtime_error("No such contender has been built: " + name);
    }
    std::vector<Entrant> entrants;
    for (const KnownContender& known : knownContenders) {
        const bool isWanted = options.contenders.empty() || std::ranges::count(options.contenders, known.name) > 0;
        if (isWanted && std::filesystem::exists(executableOf(known.name)))
            entrants.push_back({known.title, known.role, executableOf(known.name)});
    }
    if (entrants.empty())
        throw std::runtime_error("No contenders in " + folder.string());
    return entrants;
}

Heat runHeat(SceneKind scene, const std::vector<Entrant>& entrants, const Options& options) {
    Heat heat{scene, {}};
    for (const Entrant& entrant : entrants)
        heat.outcomes.push_back(runRepeatedly(scene, entrant, options));
    return heat;
}

}  // namespace grip3d::bench
