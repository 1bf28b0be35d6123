#pragma once

#include <grip3d/ManipulatorWidget.h>

#include <QWidget>
#include <memory>

namespace grip3d {

/// Fields for the position, rotation and scale of a view's selection, relative to each object's parent.
///
/// They follow a drag, and edit through Manipulator::place(), so limits, signals and undo apply. A field takes what
/// ValueFormat::parse() does, and changes only its own number: one that was not typed in changes nothing. Angles turn
/// about the parent's X, then Y, then Z. With several objects a field shows the value that they share, and sets it
/// for all that are not locked.
///
/// Until setView() is called, it looks for the nearest ManipulatorWidget when it is shown, so a form needs no code.
class GRIP3D_WIDGET_EXPORT TransformPanel : public QWidget {
    Q_OBJECT
    /// The object name of the view to look for, on a form with several. Empty, as by default, matches any.
    Q_PROPERTY(QString viewName READ viewName WRITE setViewName NOTIFY viewNameChanged)
    /// The most decimals that a field shows, from 0 to 12; 3 by default. Typed values are never rounded.
    Q_PROPERTY(int decimals READ decimals WRITE setDecimals NOTIFY decimalsChanged)

public:
    /// A panel without a view, whose fields are disabled.
    explicit TransformPanel(QWidget* parent = nullptr);
    ~TransformPanel() override;

    ManipulatorWidget* view() const;  ///< Null without one, or once it is destroyed.
    QString message() const;          ///< Why the last value was refused, as shown below the fields; else empty.

    /// @cond
    QString viewName() const;
    int decimals() const;
    /// @endcond

public Q_SLOTS:
    /// Follows the selection of @p view, which is not owned and may be null.
    void setView(grip3d::ManipulatorWidget* view);

    /// @cond
    void setViewName(const QString& name);
    void setDecimals(int decimals);
    /// @endcond

Q_SIGNALS:
    /// @cond
    void viewNameChanged(const QString& name);
    void decimalsChanged(int decimals);
    /// @endcond

protected:
    /// @cond
    bool event(QEvent* event) override;
    /// @endcond

private:
    class Parts;
    std::unique_ptr<Parts> m_parts;
};

}  // namespace grip3d
