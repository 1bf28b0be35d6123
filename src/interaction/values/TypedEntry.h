#pragma once

#include <grip3d/Input.h>
#include <grip3d/TypedValue.h>

#include <array>

namespace grip3d {

/// The values that a user types during an edit: up to three fields, one of them current.
class TypedEntry {
public:
    /// Whether typing overrides the pointer.
    bool isActive() const { return m_active; }
    /// Whether only the first field has been used, so that a scale applies it to every axis.
    bool isSingle() const { return !m_tabbed; }
    int current() const { return m_current; }
    const QString& field(int index) const { return m_fields[index]; }

    /// What the key would add to a value, if anything. A letter that spells a unit after a digit comes before the
    /// key's command; any other letter is only taken if it has none, so that a slip shows and is not dropped.
    enum class Key { Free, Bound };
    std::optional<QChar> letterFor(const KeyInput& input, Key key) const;
    void append(QChar letter);
    void erase();
    void next(int fieldCount);
    /// Keeps what was typed, for a constraint with another number of fields.
    void fitTo(int fieldCount);

private:
    bool continuesUnit(QChar letter) const;

    std::array<QString, 3> m_fields;
    int m_current = 0;
    bool m_active = false;
    bool m_tabbed = false;
};

}  // namespace grip3d
