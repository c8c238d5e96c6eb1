#include "app/scenarios/scenario_desk.h"

#include "app/scenarios/catalogue_prose.h"
#include "app/scenarios/game_prose.h"
#include "app/scenarios/property_prose.h"
#include "app/scenarios/rule_prose.h"
#include "app/scenarios/scatter_prose.h"
#include "app/scenarios/scenario_prose.h"
#include "app/scenarios/stage_prose.h"
#include "core/analysis/best_run.h"
#include "core/analysis/scenario_checks.h"

#include <QLocale>

namespace lanesmith {
namespace {

SentenceList::Author ofScenario(const Document& document,
                                std::function<void(Prose&, Scenario&, const Project&)> describe) {
    return [&document, describe = std::move(describe)](Prose& prose, Patch& draft) {
        if (document.hasScenario()) {
            describe(prose, draft.scenarios[document.selection().scenario].emplace(document.scenario()),
                     document.project());
        }
    };
}

struct Review {
    Problems problems;
    std::optional<Tick> best;
};

} // namespace

ScenarioDesk::ScenarioDesk(Document& document, Preview& preview, Notices& notices)
    : m_document(document), m_preview(preview), m_library(document, notices),
      m_recipe(document, ofScenario(document, std::bind_front(&ScenarioDesk::describeRecipe, this))),
      m_setup(document, ofScenario(document, describeSetup)),
      m_catalogue(document,
                  [this](Prose& prose, Patch& draft) {
                      if (m_catalogueShown) {
                          describeCatalogue(prose, draft, m_document.project());
                      }
                  }),
      m_declarations(document,
                     [this](Prose& prose, Patch& draft) {
                         if (m_declarationsShown) {
                             describeDeclarations(prose, draft, m_document.project());
                         }
                     }),
      m_strip(document, preview), m_stages(document, preview, m_strip), m_ramp(document, preview),
      m_bots(document), m_spawns(document, preview, notices) {
    connect(&document, &Document::selectionChanged, this, [this] {
        m_best.reset();
        show({});
    });
    connect(this, &ScenarioDesk::catalogueShownChanged, &m_catalogue, &SentenceList::rewrite);
    connect(this, &ScenarioDesk::declarationsShownChanged, &m_declarations, &SentenceList::rewrite);
    connect(&preview, &Preview::rolled, this, &ScenarioDesk::review);
}

void ScenarioDesk::describeRecipe(Prose& prose, Scenario& scenario, const Project& project) const {
    const Scope stage = m_document.selection().stage;
    if (stage) {
        describeStage(prose, scenario, *stage, project);
    } else {
        describeLevel(prose, scenario, project, m_best);
    }
    describeChunks(prose, scenario, stage, project);
    describeRules(prose, scenario, stage, project);
    describeScatter(prose, scenario, stage, project.settings);
    if (stage) {
        describeStageProps(prose, scenario, *stage, project.settings);
        describeOwnProperties(prose, tr("Properties"), Holder::Stage, scenario.stages[*stage].extras,
                              project.settings.declarations);
    } else {
        describeOverrides(prose, scenario, project);
    }
}

QString ScenarioDesk::summary() const {
    const RunPlan& plan = *m_preview.stream().plan();
    const std::size_t count = chunksUsedBy(m_document.project(), plan.scenario).size();
    QString chunks = count == 1 ? tr("1 chunk") : tr("%1 chunks").arg(count);
    if (m_preview.vetting().isRunning()) {
        return tr("%1 · vetting…").arg(chunks);
    }
    qsizetype rolls = 0;
    for (const PlannedChunk& planned : plan.chunks) {
        rolls += std::ssize(planned.fairRolls);
    }
    if (!plan.scenario.vetsRolls()) {
        return chunks;
    }
    return (plan.scenario.isProven() ? tr("%1 · %2 proven rolls") : tr("%1 · %2 sampled rolls"))
        .arg(chunks, QLocale().toString(rolls));
}

void ScenarioDesk::review() {
    if (!m_document.hasScenario()) {
        m_review.cancel();
        return;
    }
    const std::string& id = m_document.selection().scenario;
    ProjectFolder folder{.project = m_document.project()};
    // What fails a proof is for the badge to tell.
    if (!m_preview.vetting().isRunning() && !m_document.scenario().isProven()) {
        folder.project.fairRolls[id] = m_preview.vetting().rolls();
    }
    const bool hasBest = m_document.scenario().level && !m_preview.vetting().isRunning();
    const SharedPlan level = hasBest && !m_preview.showsGuest() ? m_preview.stream().plan() : nullptr;
    m_review.start(
        [folder = std::move(folder), id, level](const std::stop_token& stop) {
            Review found{scenarioFaults(folder, id)};
            if (level && worstOf({found.problems.begin(), found.problems.end()}) < Severity::Error) {
                found.best = bestTimeOf(level, stop);
            }
            return found;
        },
        [this](const Review& found) {
            if (std::exchange(m_best, found.best) != found.best) {
                m_recipe.rewrite();
            }
            show(found.problems);
        });
    emit reviewed();
}

void ScenarioDesk::show(const Problems& problems) {
    const Problems general = m_recipe.annotate(problems);
    m_problems =
        general.empty() ? QString() : asSentence(joinPlaces(general.front().place, general.front().cause));
    m_inError = !general.empty() && general.front().severity >= Severity::Error;
    if (general.size() > 1) {
        m_problems += tr(" And %1 more, under Problems.").arg(general.size() - 1);
    }
    emit reviewed();
}

} // namespace lanesmith
