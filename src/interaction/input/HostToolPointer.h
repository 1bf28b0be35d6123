#pragma once

#include <grip3d/HostTool.h>

namespace grip3d {

/// Like a QPointer: it becomes null when the tool is destroyed.
class HostToolPointer {
public:
    HostToolPointer() = default;
    explicit HostToolPointer(HostTool* tool) : m_self(tool ? tool->m_self : nullptr) {}

    HostTool* get() const {
        const std::shared_ptr<HostTool*> self = m_self.lock();
        return self ? *self : nullptr;
    }

private:
    std::weak_ptr<HostTool*> m_self;
};

}  // namespace grip3d
