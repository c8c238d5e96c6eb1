#include "app/playtest/game_menu.h"

#include "app/document/text.h"
#include "app/playtest/record_store.h"
#include "app/playtest/scoreboard.h"
#include "core/analysis/scenario_checks.h"
#include "core/analysis/vetting.h"
#include "core/format/attempt_json.h"
#include "core/run/standard_scenarios.h"

#include <QRandomGenerator>
#include <QSettings>

namespace lanesmith {
namespace {

constexpr const char* lastScenarioSetting = "play/scenario";
constexpr const char* lastSeedSetting = "play/seed";

} // namespace

std::vector<GameMenu::Entry> GameMenu::entriesOf(const Project& project) {
    std::vector<Entry> entries;
    entries.reserve(project.scenarios.size());
    for (const auto& [id, scenario] : project.scenarios) {
        entries.push_back(entryOf(id, scenario));
    }
    // A newcomer should meet the plain game first: that is the one with no rules laid over its chunks.
    std::ranges::stable_partition(
        entries, [&](const Entry& entry) { return project.scenarios.at(entry.id).rules.empty(); });
    std::ranges::stable_sort(entries, {},
                             [](const Entry& entry) { return entry.level ? entry.level->order : -1; });
    return entries;
}

void GameMenu::offer(ProjectFolder folder) {
    folder.project = withStandardScenarios(std::move(folder.project));
    if (folder.project != m_folder.project || folder.diagnostics != m_folder.diagnostics) {
        m_preparing.cancel();
        m_preparations.clear();
    }
    m_folder = std::move(folder);
    m_entries = entriesOf(m_folder.project);
    m_choice = {};
    readProgress();
    setSeed(QSettings().value(lastSeedSetting).toULongLong());
    emit chosen();
    emit prepared();
}

void GameMenu::chooseLastPlayed() {
    const std::string last = QSettings().value(lastScenarioSetting).toString().toStdString();
    if (!m_entries.empty()) {
        choose(m_folder.project.scenarios.contains(last) ? last : m_entries.front().id);
    }
}

QString GameMenu::projectName() const {
    return toQt(m_folder.project.settings.name);
}

QStringList GameMenu::types() const {
    QStringList types;
    for (const Entry& entry : m_entries) {
        types << entry.type;
    }
    types.removeDuplicates();
    return types;
}

int GameMenu::type() const {
    return static_cast<int>(types().indexOf(m_choice.type));
}

QStringList GameMenu::variations() const {
    QStringList variations;
    for (const Entry& entry : entriesOfType(m_choice.type)) {
        const QString mark =
            entry.finishedIn ? "  ✓ " + starsText(*entry.level, *entry.finishedIn) : QString();
        variations << (entry.variation + mark).trimmed();
    }
    return variations;
}

int GameMenu::variation() const {
    const std::vector<Entry> entries = entriesOfType(m_choice.type);
    return static_cast<int>(std::ranges::find(entries, m_choice.id, &Entry::id) - entries.begin());
}

void GameMenu::choose(const std::string& id) {
    const auto found = std::ranges::find(m_entries, id, &Entry::id);
    if (found == m_entries.end() || id == m_choice.id) {
        return;
    }
    m_choice = *found;
    m_preparing.cancel();
    if (!m_preparations.contains(id)) {
        m_preparing.start(
            [folder = m_folder, id](const std::stop_token& stop) { return prepare(folder, id, stop); },
            [this, id](const Preparation& preparation) {
                m_preparations[id] = preparation;
                emit prepared();
            });
    }
    emit chosen();
    emit prepared();
}

void GameMenu::chooseType(int index) {
    if (const QStringList all = types(); !all.empty()) {
        const std::vector<Entry> entries = entriesOfType(all[floorMod(index, all.size())]);
        const auto unfinished = std::ranges::find(entries, std::optional<Tick>(), &Entry::finishedIn);
        choose((unfinished == entries.end() ? entries.front() : *unfinished).id);
    }
}

void GameMenu::chooseVariation(int index) {
    if (const std::vector<Entry> entries = entriesOfType(m_choice.type); !entries.empty()) {
        choose(entries[floorMod(index, std::ssize(entries))].id);
    }
}

QString GameMenu::progress() const {
    if (!m_choice.level) {
        return {};
    }
    int levels = 0;
    int finished = 0;
    int stars = 0;
    std::size_t mostStars = 0;
    for (const Entry& entry : entriesOfType(m_choice.type)) {
        if (entry.level) {
            ++levels;
            finished += entry.finishedIn ? 1 : 0;
            stars += entry.level->starsFor(entry.finishedIn.value_or(eternity));
            mostStars += entry.level->par.size();
        }
    }
    const QString done = tr("%1 of %2 finished").arg(finished).arg(levels);
    return mostStars == 0 ? done : tr("%1  ·  %2 of %3 stars").arg(done).arg(stars).arg(mostStars);
}

void GameMenu::readProgress() {
    const RecordStore records;
    for (Entry& entry : m_entries) {
        if (entry.level) {
            const std::optional<Ghost> ghost =
                records.load({planRun(m_folder.project, entry.id), entry.id}).value;
            entry.finishedIn =
                ghost && ghost->outcome.finished ? std::optional(ghost->outcome.tick) : std::nullopt;
        }
    }
    emit chosen();
}

std::string GameMenu::levelAfter(const std::string& id) const {
    const auto done = std::ranges::find(m_entries, id, &Entry::id);
    if (done == m_entries.end() || !done->level) {
        return {};
    }
    const auto next = std::ranges::find(done + 1, m_entries.end(), done->type, &Entry::type);
    return next == m_entries.end() ? std::string() : next->id;
}

void GameMenu::setSeed(Seed seed) {
    m_seed = seed;
    emit seedChanged();
}

bool GameMenu::isSeed(const QString& text) const {
    return seedFromText(text.trimmed().toStdString()).has_value();
}

void GameMenu::setSeedText(const QString& text) {
    const std::optional<Seed> seed = seedFromText(text.trimmed().toStdString());
    if (seed && seed != m_seed) {
        setSeed(*seed);
    }
}

void GameMenu::rollSeed() {
    setSeed(anotherSeed(m_seed));
}

QString GameMenu::problem() const {
    if (m_entries.empty()) {
        return tr("This project has no scenario yet.");
    }
    const auto found = m_preparations.find(m_choice.id);
    return found == m_preparations.end() ? QString() : found->second.problem;
}

std::optional<RunSetup> GameMenu::setup() const {
    const auto found = m_preparations.find(m_choice.id);
    if (found == m_preparations.end() || !found->second.plan) {
        return std::nullopt;
    }
    return RunSetup{found->second.plan, m_choice.id, m_seed};
}

RunSetup GameMenu::backdrop() const {
    const Project& project = m_folder.project;
    const bool shown = project.scenarios.contains(m_choice.id) && problem().isEmpty();
    RunSetup backdrop = setup().value_or(RunSetup{nullptr, m_choice.id, m_seed});
    if (!backdrop.plan) {
        backdrop.plan = shown ? planRun(project, m_choice.id) : planRun(project, Scenario());
    }
    if (backdrop.plan->scenario.level) {
        // Its clock must not run out behind the menu.
        RunPlan timeless = *backdrop.plan;
        timeless.scenario.level->timeLimit.reset();
        backdrop.plan = std::make_shared<const RunPlan>(std::move(timeless));
    }
    return backdrop;
}

void GameMenu::remember() const {
    QSettings settings;
    settings.setValue(lastScenarioSetting, toQt(m_choice.id));
    settings.setValue(lastSeedSetting, seedText());
}

QString GameMenu::titleOf(const RunSetup& setup) {
    if (setup.plan->alone) {
        const std::string& name = setup.plan->chunks.front().chunk.name;
        return toQt(name.empty() ? setup.id : name);
    }
    const Entry entry = entryOf(setup.id, setup.plan->scenario);
    return entry.type == entry.variation ? entry.type : entry.type + " · " + entry.variation;
}

GameMenu::Entry GameMenu::entryOf(const std::string& id, const Scenario& scenario) {
    const std::string& name = scenario.name.empty() ? id : scenario.name;
    const bool isLevel = scenario.asLevel() != nullptr;
    const QString usualType = isLevel ? tr("Levels") : toQt(name);
    return {scenario.type.empty() ? usualType : toQt(scenario.type),
            toQt(scenario.variation.empty() ? name : scenario.variation), id,
            isLevel ? scenario.level : std::nullopt};
}

GameMenu::Preparation GameMenu::prepare(ProjectFolder folder, const std::string& id,
                                        const std::stop_token& stop) {
    std::erase_if(folder.project.scenarios, [&](const auto& entry) { return entry.first != id; });
    folder.project = vetted(std::move(folder.project), stop);
    for (const Diagnostic& diagnostic : diagnoseRun(folder, id)) {
        if (diagnostic.severity >= Severity::Error) {
            const QString why = toQt(diagnostic.text());
            return {.problem =
                        folder.project.scenarios.at(id).isProven()
                            ? tr("This scenario asks for a proof, and cannot be played until it has one.\n%1")
                                  .arg(why)
                            : why};
        }
    }
    return {.plan = planRun(folder.project, id)};
}

std::vector<GameMenu::Entry> GameMenu::entriesOfType(const QString& type) const {
    std::vector<Entry> entries;
    std::ranges::copy_if(m_entries, std::back_inserter(entries),
                         [&](const Entry& entry) { return entry.type == type; });
    return entries;
}

Seed anotherSeed(Seed seed) {
    constexpr int seeds = 100'000;
    return (seed % seeds + QRandomGenerator::global()->bounded(1, seeds)) % seeds;
}

} // namespace lanesmith
