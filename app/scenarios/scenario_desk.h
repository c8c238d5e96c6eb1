#pragma once

#include "app/scenarios/bot_plot.h"
#include "app/scenarios/ramp.h"
#include "app/scenarios/run_strip.h"
#include "app/scenarios/scenario_library.h"
#include "app/scenarios/spawn_tools.h"
#include "app/scenarios/stage_strip.h"

namespace lanesmith {

/// The view-models of the scenario workspace, the spawn tools and the catalogue.
class ScenarioDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has it")
    Q_PROPERTY(lanesmith::ScenarioLibrary* library READ library CONSTANT)
    /// What the scenario, or its selected stage, is made of.
    Q_PROPERTY(lanesmith::SentenceList* recipe READ recipe CONSTANT)
    Q_PROPERTY(lanesmith::SentenceList* setup READ setup CONSTANT)
    /// The project's things and lane types. It is written only while it is shown.
    Q_PROPERTY(lanesmith::SentenceList* catalogue READ catalogue CONSTANT)
    Q_PROPERTY(bool catalogueShown MEMBER m_catalogueShown NOTIFY catalogueShownChanged)
    /// Likewise the properties that it declares. Setting this opens their dialog.
    Q_PROPERTY(lanesmith::SentenceList* declarations READ declarations CONSTANT)
    Q_PROPERTY(bool declarationsShown MEMBER m_declarationsShown NOTIFY declarationsShownChanged)
    Q_PROPERTY(lanesmith::RunStrip* strip READ strip CONSTANT)
    Q_PROPERTY(lanesmith::StageStrip* stages READ stages CONSTANT)
    Q_PROPERTY(lanesmith::Ramp* ramp READ ramp CONSTANT)
    Q_PROPERTY(lanesmith::BotPlot* bots READ bots CONSTANT)
    Q_PROPERTY(lanesmith::SpawnTools* spawns READ spawns CONSTANT)
    /// Such as "47 chunks, 3,008 proven rolls".
    Q_PROPERTY(QString summary READ summary NOTIFY reviewed)
    /// Those of the scenario that no one sentence is to blame for.
    Q_PROPERTY(QString problems READ problems NOTIFY reviewed)
    Q_PROPERTY(bool inError MEMBER m_inError NOTIFY reviewed)

public:
    ScenarioDesk(Document& document, Preview& preview, Notices& notices);

    [[nodiscard]] ScenarioLibrary* library() { return &m_library; }
    [[nodiscard]] SentenceList* recipe() { return &m_recipe; }
    [[nodiscard]] SentenceList* setup() { return &m_setup; }
    [[nodiscard]] SentenceList* catalogue() { return &m_catalogue; }
    [[nodiscard]] SentenceList* declarations() { return &m_declarations; }
    [[nodiscard]] RunStrip* strip() { return &m_strip; }
    [[nodiscard]] StageStrip* stages() { return &m_stages; }
    [[nodiscard]] Ramp* ramp() { return &m_ramp; }
    [[nodiscard]] BotPlot* bots() { return &m_bots; }
    [[nodiscard]] SpawnTools* spawns() { return &m_spawns; }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString problems() const { return m_problems; }

signals:
    void reviewed();
    void catalogueShownChanged();
    void declarationsShownChanged();

private:
    void describeRecipe(Prose& prose, Scenario& scenario, const Project& project) const;
    void review();
    void show(const Problems& problems);

    Document& m_document;
    const Preview& m_preview;
    std::optional<Tick> m_best; ///< The solver's, for a level.
    ScenarioLibrary m_library;
    SentenceList m_recipe;
    SentenceList m_setup;
    bool m_catalogueShown = false;
    SentenceList m_catalogue;
    bool m_declarationsShown = false;
    SentenceList m_declarations;
    RunStrip m_strip;
    StageStrip m_stages;
    Ramp m_ramp;
    BotPlot m_bots;
    SpawnTools m_spawns;
    QString m_problems;
    bool m_inError = false;
    LatestJob m_review;
};

} // namespace lanesmith
