#pragma once

namespace grip3d::test::x11 {

/// Returns once Qt has delivered all that the server has sent so far. QGuiApplication::sync() can return sooner, since
/// it does not wait for the thread that reads events.
void deliverPendingEvents();

}  // namespace grip3d::test::x11
