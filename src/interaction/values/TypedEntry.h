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

    /// letterFor() returns the character that a key would add to the value, if any. A letter that spells a unit after a
    /// digit takes priority over the key's command. Any other letter is accepted only if its key is not bound to a
    /// command, so that a typo is shown instead of ignored.
    enum class Key { Free, Bound };
    std::optional<QChar> letterFor(const KeyInput& input, Key key) const;
    void append(QChar letter);
    void erase();
    void next(int fieldCount);
    /// Adapts to a constraint with a different number of fields, keeping the text of those that remain.
    void fitTo(int fieldCount);

private:
    bool continuesUnit(QChar letter) const;

    std::array<QString, 3> m_fields;
    int m_current = 0;
    bool m_active = false;
    bool m_tabbed = false;
};

}  // namespace grip3d
