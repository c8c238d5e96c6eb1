#include "app/playtest/game_menu.h"

#include "app/document/text.h"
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

void GameMenu::offer(ProjectFolder folder) {
    folder.project = withStandardScenarios(std::move(folder.project));
    if (folder.project != m_folder.project || folder.diagnostics != m_folder.diagnostics) {
        m_preparing.cancel();
        m_preparations.clear();
    }
    m_folder = std::move(folder);
    m_entries.clear();
    for (const auto& [id, scenario] : m_folder.project.scenarios) {
        m_entries.push_back(entryOf(id, scenario));
    }
    // A newcomer should meet the plain game first: that is the one with no rules laid over its chunks.
    std::ranges::stable_partition(
        m_entries, [&](const Entry& entry) { return m_folder.project.scenarios.at(entry.id).rules.empty(); });
    m_choice = {};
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
        variations << entry.variation;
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
        choose(entriesOfType(all[floorMod(index, all.size())]).front().id);
    }
}

void GameMenu::chooseVariation(int index) {
    if (const std::vector<Entry> entries = entriesOfType(m_choice.type); !entries.empty()) {
        choose(entries[floorMod(index, std::ssize(entries))].id);
    }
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
    if (std::optional<RunSetup> ready = setup()) {
        return std::move(*ready);
    }
    const Project& project = m_folder.project;
    const bool shown = project.scenarios.contains(m_choice.id) && problem().isEmpty();
    return {shown ? planRun(project, m_choice.id) : planRun(project, Scenario()), m_choice.id, m_seed};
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
    return {toQt(scenario.type.empty() ? name : scenario.type),
            toQt(scenario.variation.empty() ? name : scenario.variation), id};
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
