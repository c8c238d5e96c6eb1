#include "app/fairness/scenario_standing.h"

#include "app/document/text.h"
#include "core/analysis/level_checks.h"
#include "core/analysis/proof_checks.h"
#include "core/analysis/vetting.h"
#include "core/edit/project_edits.h"

namespace lanesmith {

void ScenarioStanding::setDesk(FairnessDesk* desk) {
    m_desk = desk;
    if (desk != nullptr) {
        connect(desk->check(), &ProjectCheck::changed, this, &ScenarioStanding::review);
    }
    review();
}

void ScenarioStanding::setScenarioId(const QString& id) {
    m_id = id.toStdString();
    review();
}

void ScenarioStanding::review() {
    m_state = State::Missing;
    m_reason.reset();
    m_otherReasons = 0;
    if (m_desk != nullptr && project().scenarios.contains(m_id)) {
        const Scenario& scenario = project().scenarios.at(m_id);
        const ProjectCheck& check = *m_desk->check();
        const auto isReason = [&](const Problem& problem) {
            return scenario.loops() ? failsProof(problem, m_id) ||
                                          (problem.scenario == m_id && problem.check == unprovenGoalCheck)
                                    : problem.scenario == m_id && problem.check == sampledCheck;
        };
        const Problems ofFiles = check.fileProblems();
        for (const Problems* problems : {&ofFiles, &check.scenarioProblems()}) {
            const auto first = std::ranges::find_if(*problems, isReason);
            if (first != problems->end() && !m_reason && !check.scenariosAreStale()) {
                m_reason = *first;
                m_otherReasons = static_cast<int>(std::count_if(first + 1, problems->end(), isReason));
            }
        }
        m_windowMs = minWindowOf(scenario, rulesIn(scenario, project().settings.rules));
        m_isLevel = scenario.asLevel() != nullptr;
        if (!scenario.loops()) {
            m_state = scenario.vetsRolls() ? State::Sampled : State::AnyRoll;
        } else if (check.scenariosAreStale()) {
            m_state = State::Proving;
        } else {
            m_state = m_reason ? State::NotProven : State::Proven;
        }
    }
    emit changed();
}

QString ScenarioStanding::title() const {
    switch (m_state) {
    case State::AnyRoll:
        return tr("Any roll");
    case State::Sampled:
        return tr("Sampled only");
    case State::Proving:
        return tr("Proving…");
    case State::NotProven:
        return tr("Not proven");
    case State::Proven:
        return m_isLevel ? tr("Goals proven") : tr("Proven at %1 ms").arg(m_windowMs);
    case State::Missing:
        break;
    }
    return {};
}

Grade::Level ScenarioStanding::grade() const {
    if (m_reason) {
        return Grade::of(m_reason->severity);
    }
    if (m_state == State::AnyRoll || m_state == State::Sampled) {
        return Grade::Hint;
    }
    return m_state == State::Proven ? Grade::Good : Grade::Unknown;
}

QString ScenarioStanding::explanation() const {
    if (m_reason) {
        const QString cause = toQt(
            m_reason->check == fileCheck ? m_reason->text() : joinPlaces(m_reason->place, m_reason->cause));
        const QString sentence = (m_reason->check == fileCheck ? cause : capitalised(cause)) + '.';
        return m_otherReasons > 0 ? tr("%1 And %2 more, under Problems.").arg(sentence).arg(m_otherReasons)
                                  : sentence;
    }
    switch (m_state) {
    case State::AnyRoll:
        return tr("Rolls are not vetted, so a run can be unfair.");
    case State::Sampled:
        return tr("Each roll is tried alone, at a few entries. A run can still be unfair.");
    case State::Proving:
        return tr("Trying each roll at every tick and column.");
    case State::Proven:
        return m_isLevel ? tr("Each can be reached in time, whenever a trip sets off from the start.")
                         : tr("Every run can be survived, on any seed.");
    case State::NotProven:
    case State::Missing:
        break;
    }
    return {};
}

QString ScenarioStanding::fixLabel() const {
    if (m_state == State::AnyRoll || m_state == State::Sampled) {
        return tr("Go over to proven");
    }
    return m_reason && m_reason->fix ? toQt(m_reason->fix->label) : QString();
}

void ScenarioStanding::fix() {
    Document& document = m_desk->crossing()->document();
    // What was being typed is an edit, which takes away a fix that would undo it.
    document.finishTyping();
    const QString label = fixLabel();
    if (m_state == State::NotProven && m_reason->fix) {
        document.apply(label, m_reason->fix->patch);
    } else if (!label.isEmpty()) {
        Scenario proven = project().scenarios.at(m_id);
        proven.fair = FairMode::Proven;
        proven.fairEntries = Scenario().fairEntries;
        document.apply(label, putScenario(m_id, std::move(proven)));
    }
}

void ScenarioStanding::showReason() {
    if (isShowable()) {
        m_desk->problems()->showInChunk(Problem(*m_reason));
    }
}

} // namespace lanesmith
