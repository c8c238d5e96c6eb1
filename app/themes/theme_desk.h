#pragma once

#include "app/editor/preview.h"
#include "app/playfield/playfield.h"
#include "app/themes/look_editor.h"
#include "app/themes/look_list.h"
#include "app/themes/sound_list.h"

namespace lanesmith {

/// The view-models of the Theme tab, and the dropping of files on the playfield.
class ThemeDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has it")
    Q_PROPERTY(lanesmith::ThemeLibrary* library READ library CONSTANT)
    Q_PROPERTY(lanesmith::LookList* looks READ looks CONSTANT)
    Q_PROPERTY(lanesmith::LookEditor* look READ look CONSTANT)
    Q_PROPERTY(lanesmith::SoundList* sounds READ sounds CONSTANT)
    /// While the tab is open, chunks are shown in the theme that is being edited.
    Q_PROPERTY(bool open MEMBER m_open NOTIFY openChanged)

public:
    ThemeDesk(Document& document, Preview& preview, Notices& notices);

    [[nodiscard]] ThemeShelf& shelf() { return m_shelf; }
    [[nodiscard]] ThemeLibrary* library() { return &m_library; }
    [[nodiscard]] LookList* looks() { return &m_looks; }
    [[nodiscard]] LookEditor* look() { return &m_look; }
    [[nodiscard]] SoundList* sounds() { return &m_sounds; }

    Q_INVOKABLE bool areModels(const QList<QUrl>& files) const;
    Q_INVOKABLE bool areSounds(const QList<QUrl>& files) const;
    /// What a drop at a pixel would change.
    Q_INVOKABLE QString labelAt(lanesmith::Playfield* playfield, QPointF pixel) const;
    /// Gives the files to that look, in the theme that it is drawn with.
    Q_INVOKABLE void dropAt(lanesmith::Playfield* playfield, QPointF pixel, const QList<QUrl>& files);

    /// Goes to where a problem of a theme is.
    void show(const Problem& problem);

signals:
    void openChanged();
    /// Anything may emit this, and the inspector opens the tab.
    void wanted();

private:
    void load();

    Document& m_document;
    Preview& m_preview;
    ThemeShelf m_shelf;
    ThemeLibrary m_library;
    LookList m_looks{m_document, m_library, m_shelf};
    LookEditor m_look{m_document, m_library, m_shelf};
    SoundList m_sounds{m_library};
    QTimer m_lull;
    bool m_open = false;
};

} // namespace lanesmith
