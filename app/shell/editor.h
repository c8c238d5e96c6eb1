#pragma once

#include "app/document/disk_watcher.h"
#include "app/document/journal.h"
#include "app/document/loss_reporter.h"
#include "app/fairness/fairness_desk.h"
#include "app/inspector/chunk_inspector.h"
#include "app/inspector/lane_inspector.h"
#include "app/inspector/rules_page.h"
#include "app/lanes/lane_list.h"
#include "app/lanes/lane_palette.h"
#include "app/lanes/lane_tools.h"
#include "app/library/library.h"
#include "app/review/review.h"
#include "app/scenarios/scenario_desk.h"
#include "app/shell/exporter.h"
#include "app/shell/playtest.h"
#include "app/shell/project_files.h"
#include "app/suggest/contact_sheet.h"
#include "app/table/chunk_table.h"
#include "app/themes/theme_desk.h"
#include "app/timeline/timeline.h"
#include "app/timeline/track_drag.h"

namespace lanesmith {

/// The document and the view-model of each panel, wired together. It is all that the window is given.
class Editor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes the editor")
    Q_PROPERTY(lanesmith::Document* document READ document CONSTANT)
    Q_PROPERTY(lanesmith::Notices* notices READ notices CONSTANT)
    Q_PROPERTY(lanesmith::DiskWatcher* watcher READ watcher CONSTANT)
    Q_PROPERTY(lanesmith::Journal* journal READ journal CONSTANT)
    Q_PROPERTY(lanesmith::ProjectFiles* files READ files CONSTANT)
    Q_PROPERTY(lanesmith::Exporter* exporter READ exporter CONSTANT)
    Q_PROPERTY(lanesmith::Exporter* pageExporter READ pageExporter CONSTANT)
    Q_PROPERTY(lanesmith::Preview* preview READ preview CONSTANT)
    Q_PROPERTY(lanesmith::Library* library READ library CONSTANT)
    Q_PROPERTY(lanesmith::ChunkTable* table READ table CONSTANT)
    Q_PROPERTY(lanesmith::LaneList* lanes READ lanes CONSTANT)
    Q_PROPERTY(lanesmith::LanePalette* lanePalette READ lanePalette CONSTANT)
    Q_PROPERTY(lanesmith::LaneTools* tools READ tools CONSTANT)
    Q_PROPERTY(lanesmith::LaneInspector* laneInspector READ laneInspector CONSTANT)
    Q_PROPERTY(lanesmith::ChunkInspector* chunkInspector READ chunkInspector CONSTANT)
    Q_PROPERTY(lanesmith::RulesPage* rules READ rules CONSTANT)
    Q_PROPERTY(lanesmith::Timeline* timeline READ timeline CONSTANT)
    Q_PROPERTY(lanesmith::TrackDrag* trackDrag READ trackDrag CONSTANT)
    Q_PROPERTY(lanesmith::FairnessDesk* fairness READ fairness CONSTANT)
    Q_PROPERTY(lanesmith::ScenarioDesk* scenarios READ scenarios CONSTANT)
    Q_PROPERTY(lanesmith::ContactSheet* suggestions READ suggestions CONSTANT)
    Q_PROPERTY(lanesmith::Review* review READ review CONSTANT)
    Q_PROPERTY(lanesmith::ThemeDesk* themes READ themes CONSTANT)
    Q_PROPERTY(lanesmith::Playtest* playtest READ playtest CONSTANT)

public:
    Editor();

    [[nodiscard]] Document* document() { return &m_document; }
    [[nodiscard]] Notices* notices() { return &m_notices; }
    [[nodiscard]] DiskWatcher* watcher() { return &m_watcher; }
    [[nodiscard]] Journal* journal() { return &m_journal; }
    [[nodiscard]] ProjectFiles* files() { return &m_files; }
    [[nodiscard]] Exporter* exporter() { return &m_exporter; }
    [[nodiscard]] Exporter* pageExporter() { return &m_pageExporter; }
    [[nodiscard]] Preview* preview() { return &m_preview; }
    [[nodiscard]] Library* library() { return &m_library; }
    [[nodiscard]] ChunkTable* table() { return &m_table; }
    [[nodiscard]] LaneList* lanes() { return &m_lanes; }
    [[nodiscard]] LanePalette* lanePalette() { return &m_lanePalette; }
    [[nodiscard]] LaneTools* tools() { return &m_tools; }
    [[nodiscard]] LaneInspector* laneInspector() { return &m_laneInspector; }
    [[nodiscard]] ChunkInspector* chunkInspector() { return &m_chunkInspector; }
    [[nodiscard]] RulesPage* rules() { return &m_rules; }
    [[nodiscard]] Timeline* timeline() { return &m_timeline; }
    [[nodiscard]] TrackDrag* trackDrag() { return &m_trackDrag; }
    [[nodiscard]] FairnessDesk* fairness() { return &m_fairness; }
    [[nodiscard]] ScenarioDesk* scenarios() { return &m_scenarios; }
    [[nodiscard]] ContactSheet* suggestions() { return &m_suggestions; }
    [[nodiscard]] Review* review() { return &m_review; }
    [[nodiscard]] ThemeDesk* themes() { return &m_themes; }
    [[nodiscard]] Playtest* playtest() { return &m_playtest; }

private:
    Document m_document;
    Notices m_notices;
    DiskWatcher m_watcher{m_document, m_notices};
    Journal m_journal{m_document, m_notices};
    LossReporter m_lossReporter{m_document, m_notices};
    ProjectFiles m_files{m_document, m_watcher, m_notices};
    Exporter m_exporter{Exporter::Product::Pack, m_document, m_files, m_notices};
    Exporter m_pageExporter{Exporter::Product::Page, m_document, m_files, m_notices};
    Preview m_preview{m_document};
    Library m_library{m_document};
    LaneList m_lanes{m_document, m_preview};
    LanePalette m_lanePalette{m_document};
    LaneTools m_tools{m_document, m_preview, m_notices};
    LaneInspector m_laneInspector{m_document, m_preview};
    ChunkInspector m_chunkInspector{m_document};
    RulesPage m_rules{m_document};
    Timeline m_timeline{m_document, m_preview};
    TrackDrag m_trackDrag{m_document, m_timeline};
    FairnessDesk m_fairness{m_document, m_preview, m_notices};
    ChunkTable m_table{m_document, m_library, *m_fairness.check()};
    ContactSheet m_suggestions{m_document, m_library, m_notices};
    Review m_review{m_document, m_preview};
    ScenarioDesk m_scenarios{m_document, m_preview, m_notices};
    ThemeDesk m_themes{m_document, m_preview, m_notices};
    Playtest m_playtest{m_document, m_preview, m_notices};
};

} // namespace lanesmith
