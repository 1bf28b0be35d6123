#pragma once

#include "geometry/Math.h"

#include <optional>

namespace grip3d {

/// Unwraps an angle over any number of turns. It counts whole turns instead of summing steps, so returning to the start
/// gives exactly zero.
class Winding {
public:
    /// Returns the total since the first angle. Without an angle, it stays as it is.
    double follow(std::optional<double> angle) {
        if (!angle)
            return m_total;
        if (!m_first)
            m_first = angle;
        const double part = *angle - *m_first;
        return m_total = part + 2 * pi * std::round((m_total - part) / (2 * pi));
    }

private:
    std::optional<double> m_first;
    double m_total = 0;
};

/// Ignores a small accidental amount, then catches up smoothly and follows exactly from there on.
class DeadZone {
public:
    DeadZone(double engages, double caughtUp) : m_engages(engages), m_caughtUp(caughtUp) {}
    double follow(double amount) {
        m_latched = m_latched || std::abs(amount) >= m_caughtUp;
        return m_latched ? amount : amount * smoothStep(m_engages, m_caughtUp, std::abs(amount));
    }

    static DeadZone forTwist() { return {radians(8), radians(20)}; }
    /// Applies to the logarithm of the pinch's ratio.
    static DeadZone forPinch() { return {std::log(1.07), std::log(1.2)}; }

private:
    double m_engages, m_caughtUp;
    bool m_latched = false;
};

}  // namespace grip3d
