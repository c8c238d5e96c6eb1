#pragma once

#include "app/fairness/fairness_desk.h"
#include "app/inspector/chunk_inspector.h"
#include "app/inspector/lane_inspector.h"
#include "app/lanes/lane_list.h"
#include "app/library/library.h"
#include "app/playtest/playtest.h"
#include "app/scenarios/scenario_desk.h"
#include "app/shell/project_files.h"
#include "app/timeline/timeline.h"

namespace lanesmith {

/// The document and the view-model of each panel, wired together. It is all that the window is given.
class Editor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes the editor")
    Q_PROPERTY(lanesmith::Document* document READ document CONSTANT)
    Q_PROPERTY(lanesmith::Notices* notices READ notices CONSTANT)
    Q_PROPERTY(lanesmith::ProjectFiles* files READ files CONSTANT)
    Q_PROPERTY(lanesmith::Preview* preview READ preview CONSTANT)
    Q_PROPERTY(lanesmith::Library* library READ library CONSTANT)
    Q_PROPERTY(lanesmith::LaneList* lanes READ lanes CONSTANT)
    Q_PROPERTY(lanesmith::LaneInspector* laneInspector READ laneInspector CONSTANT)
    Q_PROPERTY(lanesmith::ChunkInspector* chunkInspector READ chunkInspector CONSTANT)
    Q_PROPERTY(lanesmith::Timeline* timeline READ timeline CONSTANT)
    Q_PROPERTY(lanesmith::FairnessDesk* fairness READ fairness CONSTANT)
    Q_PROPERTY(lanesmith::ScenarioDesk* scenarios READ scenarios CONSTANT)
    Q_PROPERTY(lanesmith::Playtest* playtest READ playtest CONSTANT)

public:
    [[nodiscard]] Document* document() { return &m_document; }
    [[nodiscard]] Notices* notices() { return &m_notices; }
    [[nodiscard]] ProjectFiles* files() { return &m_files; }
    [[nodiscard]] Preview* preview() { return &m_preview; }
    [[nodiscard]] Library* library() { return &m_library; }
    [[nodiscard]] LaneList* lanes() { return &m_lanes; }
    [[nodiscard]] LaneInspector* laneInspector() { return &m_laneInspector; }
    [[nodiscard]] ChunkInspector* chunkInspector() { return &m_chunkInspector; }
    [[nodiscard]] Timeline* timeline() { return &m_timeline; }
    [[nodiscard]] FairnessDesk* fairness() { return &m_fairness; }
    [[nodiscard]] ScenarioDesk* scenarios() { return &m_scenarios; }
    [[nodiscard]] Playtest* playtest() { return &m_playtest; }

private:
    Document m_document;
    Notices m_notices;
    ProjectFiles m_files{m_document, m_notices};
    Preview m_preview{m_document};
    Library m_library{m_document};
    LaneList m_lanes{m_document, m_preview};
    LaneInspector m_laneInspector{m_document, m_preview};
    ChunkInspector m_chunkInspector{m_document};
    Timeline m_timeline{m_document, m_preview};
    FairnessDesk m_fairness{m_document, m_preview, m_notices};
    ScenarioDesk m_scenarios{m_document, m_preview, m_notices};
    Playtest m_playtest{m_document, m_preview, m_notices};
};

} // namespace lanesmith
