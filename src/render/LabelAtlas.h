#pragma once

#include "overlay/Overlay.h"
#include "render/Gl.h"

#include <QFont>
#include <QHash>

namespace grip3d {

/// Paints labels into one texture, so that they are drawn in the same call as the handles.
class LabelAtlas {
public:
    explicit LabelAtlas(Gl& gl) : m_texture(gl) {}

    struct Style {
        QFont font;
        double pixelRatio = 0;
        QSizeF viewport;
        bool operator==(const Style&) const = default;
    };
    /// Appends a quad for each label.
    void append(const std::vector<Label>& labels, const Style& style, std::vector<Overlay::Vertex>& vertices);
    void bind() const { m_texture.bind(); }
    /// While this stays the same, so does the text at each place in the texture.
    quint64 generation() const { return m_generation; }

private:
    /// Where the label is in the texture; nothing if there is no room.
    std::optional<QRect> areaOf(const Label& label);
    QImage painted(const Label& label) const;
    void clear();

    Texture m_texture;
    Style m_style;
    QSize m_size;
    QHash<QString, QRect> m_areas;
    QPoint m_next;
    int m_shelfHeight = 0;
    quint64 m_generation = 0;
};

}  // namespace grip3d
