#pragma once

#include "base/Background.h"

#include <QMutex>
#include <atomic>
#include <memory>
#include <mutex>

namespace grip3d {

/// A value that is built once, when first asked for, on the calling thread or in the background.
template <typename Value>
class Lazy {
public:
    enum class Where { CallingThread, InBackground };

    /// The value, or null while it is being built or if memory ran out. `owner` holds this object, and the value is
    /// built from it or from its surface().
    template <typename Owner>
    const Value* get(const Owner& owner, Where where) const {
        if (const Value* value = ifReady())
            return value;
        if (m_started.exchange(true))
            return nullptr;
        if (where == Where::CallingThread) {
            build(owner);
        } else {
            runInBackground(owner.weak_from_this(), [this, &owner] { build(owner); });
        }
        return ifReady();
    }
    /// Like get() on the calling thread, but it waits if another thread is building the value.
    template <typename Owner>
    const Value* wait(const Owner& owner) const {
        if (!ifReady())
            build(owner);
        return ifReady();
    }
    const Value* ifReady() const { return m_ready.load(std::memory_order_acquire); }

private:
    template <typename Owner>
    static std::unique_ptr<const Value> make(const Owner& owner) {
        if constexpr (std::is_constructible_v<Value, const Owner&>)
            return std::make_unique<const Value>(owner);
        else
            return std::make_unique<const Value>(owner.surface());
    }

    template <typename Owner>
    void build(const Owner& owner) const {
        const std::scoped_lock lock(m_building);
        if (ifReady())
            return;
        try {
            stopIfCanceled();
            m_value = make(owner);
            m_ready.store(m_value.get(), std::memory_order_release);
        } catch (const std::bad_alloc&) {
            // Every caller works without the value, and the next call tries again.
            m_started = false;
        } catch (const Canceled&) {
            m_started = false;
            throw;
        }
    }

    mutable QMutex m_building;
    mutable std::unique_ptr<const Value> m_value;
    mutable std::atomic<const Value*> m_ready = nullptr;
    mutable std::atomic<bool> m_started = false;
};

}  // namespace grip3d
