#include "core/analysis/proof_checks.h"

#include "core/analysis/flaw_text.h"
#include "core/analysis/parallel.h"
#include "core/analysis/proof_fixes.h"
#include "core/analysis/vetting.h"
#include "core/analysis/wording.h"

namespace lanesmith {
namespace {

/// Goes through the safe rows and the chunks of one scenario.
class ProofChecker {
public:
    ProofChecker(ScenarioReport& report, const RunPlan& plan, const std::stop_token& stop)
        : m_report(report), m_plan(plan), m_stop(stop), m_gates(gatesOf(plan)) {}

    void checkProof() {
        const std::optional<Flaw> atStart = flawOfSafeRows();
        if (atStart) {
            reportError(*atStart, "");
        }
        if (atStart && atStart->kind == Flaw::Kind::NoPace) {
            return;
        }
        bool isGateReported = atStart && atStart->kind == Flaw::Kind::NoGate;
        for (const PlannedChunk& planned : m_plan.chunks) {
            if (!m_gates.ofChunks.contains(planned.serving()) ||
                std::ssize(planned.fairRolls) >= m_plan.scenario.fairRolls) {
                continue;
            }
            RollProver prover = proverOf(planned.serving());
            const std::optional<Flaw> flaw = proveChunk(planned.id, prover, m_stop).flaw;
            if (flaw && !planned.fairRolls.empty()) {
                reportFewRolls(*flaw, planned);
            } else if (flaw && (flaw->kind != Flaw::Kind::NoGate || !std::exchange(isGateReported, true))) {
                reportError(*flaw, planned.serving());
            }
        }
    }

    void checkAgainstProof() {
        std::vector<std::pair<Serving, std::optional<Flaw>>> found{{"", flawOfSafeRows()}};
        for (const auto& [serving, ends] : m_gates.ofChunks) {
            found.emplace_back(serving, std::nullopt);
        }
        if (!found.front().second) {
            const auto probe = [&](std::size_t index) {
                found[index + 1].second = flawAmongServed(found[index + 1].first);
            };
            forEachInParallel(found.size() - 1, probe, m_stop);
        }
        std::erase_if(found, [](const auto& each) { return !each.second; });
        if (found.empty() || m_stop.stop_requested()) {
            return;
        }
        const auto& [serving, flaw] = found.front();
        const std::string others =
            found.size() > 1 ? ". It is the first of " + std::to_string(found.size()) + " such chunks" : "";
        add(Severity::Warning, sampledCheck, *flaw, serving,
            "the player can be given an unfair run, since rolls are only sampled. A proof fails for ")
            .cause += others;
        Scenario proven = m_plan.scenario;
        proven.fair = FairMode::Proven;
        proven.fairEntries = Scenario().fairEntries;
        m_report.offer("Go over to proven", std::move(proven));
    }

private:
    /// An empty id stands for the safe rows.
    [[nodiscard]] RollProver proverOf(const Serving& serving) const {
        if (serving.chunk.empty()) {
            return {m_safeRows, m_unruled, m_plan.rules(), m_gates.ofSafeRows, m_stop};
        }
        return {m_plan.find(serving)->chunk, m_plan.recipe(serving.stage), m_plan.rules(),
                m_gates.ofChunks.at(serving), m_stop};
    }

    [[nodiscard]] std::optional<Flaw> flawOfSafeRows() const {
        return proverOf("").flawOf(0, {Tick(0), oneTick}, m_plan.rules().startColumnOf(m_plan.width));
    }

    /// This world never repeats, so it can only look: at the first ten minutes of a few rolls, and at some
    /// ticks of the first two hours of them all.
    [[nodiscard]] std::optional<Flaw> flawAmongServed(const Serving& serving) const {
        constexpr std::size_t rollsSwept = 4;
        constexpr int ticksTried = 128;
        const std::vector<Seed>& seeds = m_plan.find(serving)->fairRolls;
        RollProver prover = proverOf(serving);
        const auto search = [&] {
            std::optional<Flaw> flaw;
            for (std::size_t index = 0; !flaw && index < std::min(seeds.size(), rollsSwept); ++index) {
                flaw = prover.flawOf(seeds[index]);
            }
            for (int index = 0; !flaw && !seeds.empty() && index < ticksTried; ++index) {
                const Tick tick =
                    worldLoop * 12 * (index + 1) / ticksTried + Tick(Dice(index).within({0, 10'000}));
                flaw = prover.flawOf(seeds[index % seeds.size()], {tick, tick + oneTick});
            }
            Answer answer;
            append(flaw, answer);
            return answer;
        };
        Question question = prover.question("flaw among served rolls");
        std::ranges::for_each(seeds, [&](Seed seed) { question.with(std::to_string(seed)); });
        Answer answer = question.answer(search, m_stop);
        return takeFlaw(answer);
    }

    /// The safe rows have no file to look at, so a chunk that can come first stands in: if there is one, with
    /// its rest row blocked in the starting column.
    [[nodiscard]] std::pair<Serving, Flaw> witnessAfterSafeRows(Flaw flaw) const {
        const std::vector<Serving> firsts = followersOf("", m_plan);
        const Serving& serving = *std::ranges::min_element(firsts, {}, [&](const Serving& first) {
            return m_gates.ofChunks.at(first).entrance.contains(flaw.column);
        });
        const RollProver prover = proverOf(serving);
        for (int tried = m_plan.scenario.fairRolls; tried-- > 0;) {
            flaw.seed = rollToTry(serving.chunk, tried);
            if (!openColumnsOf(prover.terrainOf(flaw.seed)[0]).contains(flaw.column)) {
                break;
            }
        }
        return {serving, flaw};
    }

    Problem& add(Severity severity, std::string check, const Flaw& flaw, const Serving& serving,
                 const std::string& lead) {
        const std::string subject =
            serving.chunk.empty() ? "the start of the run" : m_report.quoted(serving.chunk);
        Problem& problem = m_report.add(severity, std::move(check),
                                        serving.chunk.empty() ? "" : placeIn(m_report.scopeOf(serving.stage)),
                                        lead + subject + ": " + flawText(flaw, proverOf(serving)));
        const auto [shown, witness] =
            serving.chunk.empty() ? witnessAfterSafeRows(flaw) : std::pair(serving, flaw);
        problem.cause += " (" + (serving.chunk.empty() ? m_report.quoted(shown.chunk) + ", " : "") +
                         witnessText(witness) + ')';
        problem.chunk = shown.chunk;
        problem.stage = m_report.scopeOf(shown.stage);
        problem.lane = witness.lane;
        problem.seed = witness.seed;
        problem.tick = witness.tick;
        problem.column = witness.column;
        return problem;
    }

    void reportError(const Flaw& flaw, const Serving& serving) {
        Problem& problem =
            add(Severity::Error, checkOf(flaw.kind), flaw, serving, "the player is not proven safe in ");
        if (flaw.kind == Flaw::Kind::NoGate) {
            const std::vector<Serving> followers = followersOf(serving, m_plan);
            problem.cause += ". " + closersText(followers);
            problem.fix = fixByOpeningGate(followers, m_gates, m_report.project());
        } else if (!serving.chunk.empty()) {
            problem.fix = fixOf(flaw, serving.chunk, proverOf(serving));
        }
    }

    /// Names a few chunks that shut the gate between them.
    [[nodiscard]] std::string closersText(const std::vector<Serving>& followers) const {
        std::vector<std::string> names;
        Columns open = Columns::upTo(m_plan.width);
        for (const Serving& serving : followers) {
            if (const Columns left = open & m_gates.ofChunks.at(serving).entrance;
                std::exchange(open, left) != left) {
                names.push_back(m_report.quoted(serving.chunk));
            }
        }
        return "It is shut by " + listText(names);
    }

    void reportFewRolls(const Flaw& flaw, const PlannedChunk& planned) {
        const std::string lead = "the player meets the same few copies over and over, since only " +
                                 std::to_string(planned.fairRolls.size()) + " of the " +
                                 std::to_string(m_plan.scenario.fairRolls) +
                                 " rolls wanted are proven. Another fails for ";
        add(Severity::Warning, "few-fair-rolls", flaw, planned.serving(), lead).fix =
            fixOf(flaw, planned.id, proverOf(planned.serving()));
    }

    ScenarioReport& m_report;
    const RunPlan& m_plan;
    const std::stop_token& m_stop;
    Gates m_gates;
    Chunk m_safeRows = safeRowsOf(m_plan);
    Scenario m_unruled{.minWindowMs = m_plan.scenario.minWindowMs};
};

} // namespace

void checkProof(ScenarioReport& report, const RunPlan& plan, const std::stop_token& stop) {
    ProofChecker(report, plan, stop).checkProof();
}

void checkAgainstProof(ScenarioReport& report, const RunPlan& plan, const std::stop_token& stop) {
    ProofChecker(report, plan, stop).checkAgainstProof();
}

} // namespace lanesmith
