// Work that no caller waits for. It has a thread pool of its own, so that it never delays a load or the host's jobs.
#pragma once

#include <grip3d/Global.h>

#include <functional>
#include <memory>

namespace grip3d {

/// Runs `job` later, with `owner` kept alive. The job is canceled when nothing else holds `owner`, and when the
/// application ends.
GRIP3D_PRIVATE_EXPORT void runInBackground(std::weak_ptr<const void> owner, std::function<void()> job);
/// Waits until no job is left.
GRIP3D_PRIVATE_EXPORT void finishBackgroundWork();

/// Returns a test of whether the job on this thread has been canceled, which any thread may call while that job runs.
/// Outside a job, the test is never true.
std::function<bool()> cancelTest();
/// Long computations call it between their steps. In a canceled job, it throws Canceled.
GRIP3D_PRIVATE_EXPORT void stopIfCanceled();
struct Canceled {};

}  // namespace grip3d
