#pragma once

#include <grip3d/HandlePart.h>

#include <QColor>
#include <QObject>
#include <memory>

namespace grip3d {

class ValueHandleData;

/// The base class of handles that edit one of the host's own values, such as a depth, a radius or a cut plane. Show one
/// with ViewController::addHandle(). It is there in every tool and for every selection.
///
/// A drag is an edit of the view's Manipulator, with precision, steps, snapping, typed values, cancel and one undo
/// step. The value changes during the drag. A slot may do anything, including deleting, hiding or rebinding the handle;
/// each of those cancels the drag. A setter that gets an unusable value logs one warning and changes nothing.
///
/// To make a new kind of handle, derive from this class or from NumberHandle, and implement parts().
class GRIP3D_EXPORT ValueHandle : public QObject {
    Q_OBJECT
    /// The plain text that names the value in the view, in read-outs such as "Radius 21 mm", and in the undo menu.
    Q_PROPERTY(QString label READ label WRITE setLabel NOTIFY changed)
    /// The colour of all parts. By default it is invalid, and the parts use the theme's colours.
    Q_PROPERTY(QColor color READ color WRITE setColor NOTIFY changed)
    /// Whether the handle is drawn and can be grabbed; true by default.
    Q_PROPERTY(bool visible READ isVisible WRITE setVisible NOTIFY changed)
    /// Whether a drag pushes an undo command; true by default. Switch it off for a setting of the view, such as a
    /// section.
    Q_PROPERTY(bool undoable READ isUndoable WRITE setUndoable NOTIFY changed)

public:
    /// Destroys the handle, which cancels its drag and removes it from all views.
    ~ValueHandle() override;

    /// Keeps the value and the Qt @p property of @p object equal, whichever of them changes. The handle first takes the
    /// property's value. If the property rounds or limits a value, as a spin box does, the handle takes the result.
    ///
    /// The property must be readable and writable, and have a notify signal. Its type must be that of the value; any of
    /// `double`, `float` and the integer types serves for a number, and `QVector3D` for a point. Otherwise this
    /// function logs a warning, keeps the previous binding and returns false.
    bool bind(QObject* object, const char* property);
    /// Ends the binding. Destroying the bound object does the same.
    void unbind();

    /// Returns the object that the handle follows, or 0.
    ObjectId followedObject() const;
    /// Makes the handle follow @p object, or nothing if it is 0. The handle's points, directions and lengths are then
    /// in the object's local coordinates. The handle is hidden while the object is hidden or not in the view's scene.
    void setFollowedObject(ObjectId object);

    /// Returns the value. Each kind of handle also has a value() of the proper type.
    QVariant variant() const;
    /// Sets the value to @p value, limited to the handle's range. This is not an edit, and pushes no undo command.
    void setVariant(const QVariant& value);
    /// Returns true while the user is changing the value.
    bool isActive() const;

    /// @cond
    QString label() const;
    QColor color() const;
    bool isVisible() const;
    bool isUndoable() const;

public Q_SLOTS:
    void setLabel(const QString& label);
    void setColor(const QColor& color);
    void setVisible(bool visible);
    void setUndoable(bool undoable);
    /// @endcond

Q_SIGNALS:
    /// This signal is emitted when the user begins to change the value. One finished() or canceled() follows, unless
    /// the handle is destroyed first.
    void started();
    /// This signal is emitted after the edit has been committed and its undo command has been pushed.
    void finished();
    /// This signal is emitted when the edit ends without a change, after the value has been restored.
    void canceled();
    /// This signal is emitted when the value changes to @p value: by a drag, by undo, by the bound property or by code.
    void variantChanged(const QVariant& value);
    /// This signal is emitted when the value or anything else that a view shows of the handle changes.
    void changed();

protected:
    /// Constructs a handle with the initial @p value, whose type all later values have, and @p parent.
    ValueHandle(const QVariant& value, QObject* parent);

    /// Implement this function to return the parts for the current value. The first part also gets the label. Keep each
    /// part at the same index for all values; HandleShape::None hides one. A part whose tracker is not valid is hidden
    /// with a warning.
    virtual QList<HandlePart> parts() const = 0;
    /// Returns what the handle stores when it is given @p value, or `std::nullopt` to refuse it. Reimplement this
    /// function to limit or check values. By default it returns @p value.
    virtual std::optional<QVariant> accepted(const QVariant& value) const;
    /// Call this function when the result of parts() or accepted() has changed for another reason than the value.
    void update();

private Q_SLOTS:
    void readBoundProperty();

private:
    friend class ValueHandleData;
    std::shared_ptr<ValueHandleData> m_data;
};

}  // namespace grip3d
