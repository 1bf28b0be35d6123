#pragma once

#include "overlay/LabelImage.h"
#include "render/Gl.h"
#include "render/OverlayVertices.h"

#include <QFont>
#include <QHash>

namespace grip3d {

/// Paints labels into one texture, so that they are drawn in the same call as the handles.
class LabelAtlas {
public:
    explicit LabelAtlas(Gl& gl) : m_texture(gl) {}

    /// Appends a quad for each label.
    void append(const std::vector<Label>& labels, const LabelStyle& style, std::vector<OverlayVertex>& vertices);
    void bind() const { m_texture.bind(); }
    /// Changes whenever the atlas is cleared, which gives texture coordinates a new meaning.
    quint64 generation() const { return m_generation; }

private:
    /// Where the label is in the texture; nothing if there is no room.
    std::optional<QRect> areaOf(const Label& label);
    void clear();

    Texture m_texture;
    LabelStyle m_style;
    QSize m_size;
    QHash<QString, QRect> m_areas;
    QPoint m_next;
    int m_shelfHeight = 0;
    quint64 m_generation = 0;
};

}  // namespace grip3d
