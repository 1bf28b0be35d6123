#pragma once

#include <grip3d/ValueHandle.h>

#include <limits>

namespace grip3d {

/// The base class of handles whose value is one number, such as LengthHandle and AngleHandle.
class GRIP3D_EXPORT NumberHandle : public ValueHandle {
    Q_OBJECT
    /// The value; 0 at first. It is limited to the range.
    Q_PROPERTY(double value READ value WRITE setValue NOTIFY valueChanged)

public:
    double value() const;                         ///< Returns the value.
    double minimum() const { return m_minimum; }  ///< Returns the lower end of the range.
    double maximum() const { return m_maximum; }  ///< Returns the upper end of the range.
    /// Limits the value to the range from @p minimum to @p maximum. Either may be infinite, as both are by default.
    void setRange(double minimum, double maximum);

public Q_SLOTS:
    void setValue(double value);  ///< Sets the value to @p value; see setVariant().

Q_SIGNALS:
    /// This signal is emitted when the value changes to @p value.
    void valueChanged(double value);

protected:
    /// Constructs a handle with the given @p parent.
    explicit NumberHandle(QObject* parent = nullptr);
    /// Returns a part with @p shape, whose value is the one coordinate of @p tracker, within the range.
    HandlePart numberPart(HandleShape shape, const HandleTracker& tracker) const;
    /// Refuses a @p value that is not finite, and limits any other to the range.
    std::optional<QVariant> accepted(const QVariant& value) const override;

private:
    double m_minimum = -std::numeric_limits<double>::infinity();
    double m_maximum = std::numeric_limits<double>::infinity();
};

}  // namespace grip3d
