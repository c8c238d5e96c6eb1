#pragma once

#include "app/document/latest_job.h"
#include "app/document/notices.h"
#include "app/editor/playhead.h"
#include "app/library/library.h"
#include "app/suggest/brief_form.h"
#include "core/suggest/suggest.h"
#include "core/world/terrain.h"

namespace lanesmith {

struct SuggestionRow {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(int difficulty MEMBER difficulty)
    Q_PROPERTY(QString window MEMBER window)
    Q_PROPERTY(QString details MEMBER details)
    Q_PROPERTY(bool kept MEMBER kept)
    Q_PROPERTY(bool nearest MEMBER nearest)

public:
    QString title;
    int difficulty = 0;
    QString window;
    QString details;
    bool kept = false;
    bool nearest = false; ///< It misses the brief, which nothing else came closer to.

    bool operator==(const SuggestionRow&) const = default;
};

/// The suggestions for a brief, in the order of their finding. While it is open, it searches again whenever
/// the brief changes.
class ContactSheet : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the sheet")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(lanesmith::BriefForm* form READ form CONSTANT)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(bool fallsShort READ fallsShort NOTIFY changed)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed)
    Q_PROPERTY(bool canKeepAll READ canKeepAll NOTIFY changed)

public:
    ContactSheet(Document& document, Library& library, Notices& notices);

    // Each of these opens it.
    /// With the brief that it last had, but for the chunk to be like.
    Q_INVOKABLE void suggestAny();
    Q_INVOKABLE void suggestLikeSelected();
    /// For the difficulties that the selected scenario's curve asks for and its pool lacks.
    Q_INVOKABLE void fillGaps();
    Q_INVOKABLE void close();

    Q_INVOKABLE void moreLike(int row);
    /// To the sheet that `moreLike` left.
    Q_INVOKABLE void goBack();
    /// One undo step. It selects the chunk, if no scenario is in view.
    Q_INVOKABLE void keep(int row);
    Q_INVOKABLE void keepAll();
    /// Selects one that has been kept, and closes.
    Q_INVOKABLE void edit(int row);

    [[nodiscard]] BriefForm* form() { return &m_form; }
    [[nodiscard]] bool isOpen() const { return m_open; }
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }
    [[nodiscard]] QString status() const;
    [[nodiscard]] bool fallsShort() const { return !m_page.shortfall.isEmpty(); }
    [[nodiscard]] bool canGoBack() const { return !m_earlier.empty(); }
    [[nodiscard]] bool canKeepAll() const { return !unkeptRows().empty(); }

    /// Null if there is no such row.
    [[nodiscard]] const Terrain* terrainOf(int row) const;
    [[nodiscard]] const Playhead& playhead() const { return m_playhead; }

signals:
    void changed();

private:
    struct Card {
        Suggestion suggestion; ///< Once it is kept, its id is the one that it has in the project.
        Terrain terrain;
        bool isNearest = false;
        bool wasKept = false;
    };
    struct Page {
        Brief brief;
        std::vector<Card> cards;
        QString shortfall;
    };

    void begin(Brief brief);
    void search();
    void add(const Suggestion& suggestion, bool isNearest);
    /// A card that is on its way out of the view can still be sent a key.
    [[nodiscard]] bool has(int row) const { return row >= 0 && row < std::ssize(m_page.cards); }
    [[nodiscard]] bool isKept(const Card& card) const;
    [[nodiscard]] std::vector<int> unkeptRows() const;
    void keepRows(const std::vector<int>& rows);
    void list();

    Document& m_document;
    Library& m_library;
    Notices& m_notices;
    BriefForm m_form;
    Playhead m_playhead;
    bool m_open = false;
    Page m_page;
    std::vector<Page> m_earlier;
    LatestJob m_job;
};

} // namespace lanesmith
