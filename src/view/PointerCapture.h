#pragma once

#include <QObject>
#include <functional>

class QSinglePointEvent;

namespace grip3d {

/// Takes the mouse and the pen from the program's other widgets. A mouse grab would not do: it leaves out the pen, and
/// Wayland has none.
class PointerCapture : public QObject {
public:
    using IsOutside = std::function<bool(const QSinglePointEvent&)>;
    using Receive = std::function<void(const QSinglePointEvent&)>;
    /// `receive` gets the events for which `isOutside` holds, and the rest of a drag that begins with one.
    PointerCapture(IsOutside isOutside, Receive receive)
        : m_isOutside(std::move(isOutside)), m_receive(std::move(receive)) {}

    bool isWanted() const { return m_isWanted; }
    void setWanted(bool wanted);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    IsOutside m_isOutside;
    Receive m_receive;
    bool m_isWanted = false;
    Qt::MouseButtons m_taken;
};

}  // namespace grip3d
