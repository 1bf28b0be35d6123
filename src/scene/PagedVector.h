#pragma once

#include <array>
#include <memory>
#include <vector>

namespace grip3d {

/// A list that grows without moving its elements. A vector of a million objects would stall while it is copied.
template <typename Element>
class PagedVector {
public:
    Element& operator[](size_t index) { return (*m_pages[index / pageSize])[index % pageSize]; }
    const Element& operator[](size_t index) const { return (*m_pages[index / pageSize])[index % pageSize]; }
    size_t size() const { return m_size; }
    /// Appends an element of the default value.
    void grow() {
        if (m_size % pageSize == 0)
            m_pages.push_back(std::make_unique<std::array<Element, pageSize>>());
        ++m_size;
    }

private:
    static constexpr size_t pageSize = 128;
    std::vector<std::unique_ptr<std::array<Element, pageSize>>> m_pages;
    size_t m_size = 0;
};

}  // namespace grip3d
