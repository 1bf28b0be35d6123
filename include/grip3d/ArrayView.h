#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace grip3d {

/// Refers to an array that the caller owns, like `std::span<const Element>` in C++20. The array must outlive the view.
template <typename Element>
class ArrayView {
public:
    /// Constructs an empty view.
    ArrayView() = default;
    /// Constructs a view of @p count elements from @p first on.
    ArrayView(const Element* first, std::size_t count) : m_data(first), m_size(count) {}
    /// Constructs a view of @p container, such as a `std::vector` or a `QList`.
    template <typename Container, typename = std::enable_if_t<std::is_convertible_v<
                                      decltype(std::declval<const Container&>().data()), const Element*>>>
    ArrayView(const Container& container) : m_data(container.data()), m_size(std::size_t(container.size())) {}

    const Element* data() const { return m_data; }          ///< Returns the first element's address.
    std::size_t size() const { return m_size; }             ///< Returns the number of elements.
    bool empty() const { return m_size == 0; }              ///< Returns true if there are no elements.
    const Element* begin() const { return m_data; }         ///< Returns an iterator to the first element.
    const Element* end() const { return m_data + m_size; }  ///< Returns an iterator past the last element.
    const Element& operator[](std::size_t index) const { return m_data[index]; }  ///< Returns the element at @p index.

private:
    const Element* m_data = nullptr;
    std::size_t m_size = 0;
};

}  // namespace grip3d
