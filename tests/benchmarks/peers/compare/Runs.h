#pragma once

#include "harness/Options.h"
#include "harness/Results.h"

namespace grip3d::bench {

struct Entrant {
    enum class Role { Ours, Peer };
    std::string title;
    Role role;
    std::filesystem::path executable;
};

enum class Ending { Finished, OutOfTime, Failed };

struct Outcome {
    Entrant entrant;
    Results results;
    Ending ending = Ending::Finished;
};

/// One scene, with an outcome for each entrant. Every heat lists them in the same order.
struct Heat {
    SceneKind scene;
    std::vector<Outcome> outcomes;
};

/// The contenders in a folder. Throws std::runtime_error if there are none, or one that the options name is missing.
std::vector<Entrant> findEntrants(const std::filesystem::path& folder, const Options& options);

/// Runs the entrants one after another, each in a process of its own.
Heat runHeat(SceneKind scene, const std::vector<Entrant>& entrants, const Options& options);

}  // namespace grip3d::bench
