#pragma once

#include <grip3d/ManipulatorWidget.h>

#include <QWidget>
#include <memory>

namespace grip3d {

/// A panel of input fields for the position, rotation and scale of a view's selection, relative to each object's
/// parent.
///
/// The fields update during a drag. They edit through Manipulator::place(), so limits, signals and undo apply. A field
/// accepts the same text as ValueFormat::parse() and changes only its own component; a field that the user has not
/// typed in changes nothing. Angles are rotations about the parent's X, then Y, then Z axis. If several objects are
/// selected, a field shows the value that they share, and sets it for all that are not locked.
///
/// Until setView() is called, the panel looks for the nearest ManipulatorWidget when it is shown, so a form needs no
/// code.
class GRIP3D_WIDGET_EXPORT TransformPanel : public QWidget {
    Q_OBJECT
    /// The object name of the view to look for, on a form with several views. The default, an empty string, matches any
    /// view.
    Q_PROPERTY(QString viewName READ viewName WRITE setViewName NOTIFY viewNameChanged)
    /// The maximum number of decimals that a field shows, from 0 to 12. The default is 3. Typed values are never
    /// rounded.
    Q_PROPERTY(int decimals READ decimals WRITE setDecimals NOTIFY decimalsChanged)

public:
    /// Constructs a panel with the given @p parent. Its fields are disabled while it has no view.
    explicit TransformPanel(QWidget* parent = nullptr);
    ~TransformPanel() override;

    /// Returns the view, or `nullptr` if there is none or it has been destroyed.
    ManipulatorWidget* view() const;
    /// Returns the message below the fields that explains why the last value was rejected, or an empty string if there
    /// is none.
    QString message() const;

    /// @cond
    QString viewName() const;
    int decimals() const;
    /// @endcond

public Q_SLOTS:
    /// Makes the panel show the selection of @p view, which may be `nullptr`. The panel does not take ownership.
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
