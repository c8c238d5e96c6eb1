#include "app/document/document.h"

#include "app/document/text.h"
#include "core/edit/following.h"
#include "core/edit/project_edits.h"

namespace lanesmith {
namespace {

/// The entry with this id or, if it is gone, its neighbour. There must be one.
template <typename T>
const auto& entryNear(const std::map<std::string, T>& entries, const std::string& id) {
    const auto found = entries.lower_bound(id);
    return *(found == entries.end() ? std::prev(found) : found);
}

} // namespace

class Document::StepCommand : public QUndoCommand {
public:
    StepCommand(Document& document, const QString& label, Step applied)
        : QUndoCommand(label), m_document(document), m_step(std::move(applied)) {}

    [[nodiscard]] const Step& step() const { return m_step; }

    void undo() override { m_document.swapIn(m_step.patch, m_step.selectionBefore); }

    void redo() override {
        // The stack redoes a command as it takes it, but this one has already happened.
        if (std::exchange(m_onStack, true)) {
            m_document.swapIn(m_step.patch, m_step.selectionAfter);
        }
    }

private:
    Document& m_document;
    Step m_step;
    bool m_onStack = false;
};

Document::Document(QObject* parent) : QObject(parent) {
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::historyChanged);
}

Document::~Document() {
    // The stack signals as it is destroyed.
    m_history.disconnect(this);
}

void Document::load(ProjectFolder folder, const std::string& firstChunk) {
    m_gesture.reset();
    m_history.clear();
    m_project = folder.project;
    m_store = ProjectStore(std::move(folder));
    m_selection = existingPartOf({.chunk = firstChunk});
    m_missing = false;
    emit opened();
    emit locationChanged();
    emit missingChanged();
    emit selectionChanged();
    emit changed();
    updateModified();
}

Diagnostics Document::save() {
    finishTyping();
    Diagnostics failures = m_store.save(m_project);
    noteFiles(m_missing);
    return failures;
}

void Document::adoptFiles(ProjectFolder fresh) {
    if (fresh.project != m_store.onDisk().project) {
        finishTyping();
    }
    const bool moved = fresh.root != m_store.onDisk().root;
    reload(m_store.adopt(std::move(fresh), m_project), false);
    if (moved) {
        emit locationChanged();
    }
}

void Document::noteMissing() {
    if (!m_missing) {
        finishTyping();
        noteFiles(true);
    }
}

std::optional<Diagnostic> Document::copyTo(const std::filesystem::path& root) {
    std::optional<Diagnostic> failure = m_store.copyTo(root);
    if (!failure) {
        noteFiles();
        emit locationChanged();
    }
    return failure;
}

void Document::resolveConflicts(Patch reloaded) {
    m_store.dismissConflicts();
    reload(std::move(reloaded), m_missing);
}

void Document::reload(Patch patch, bool missing) {
    const Patch undoing = bringIn(tr("Reload from Disk"), std::move(patch), m_selection);
    noteFiles(missing);
    if (undoing != Patch()) {
        emit reloaded(undoing);
    }
}

void Document::recover(Patch changes, Patch base) {
    const Selection shown =
        changes.chunks.empty() ? m_selection : Selection{.chunk = changes.chunks.begin()->first};
    bringIn(tr("Recover Unsaved Work"), std::move(changes), shown);
    m_store.rebase(std::move(base), m_project);
    noteFiles(m_missing);
}

void Document::noteFiles(bool missing) {
    const bool wasMissing = std::exchange(m_missing, missing);
    updateModified();
    emit filesChanged();
    if (missing != wasMissing) {
        emit missingChanged();
    }
}

QString Document::name() const {
    const std::string& stated = m_project.settings.name;
    return stated.empty() ? pathToQt(m_store.onDisk().root.filename()) : toQt(stated);
}

ProjectFolder Document::snapshot() const {
    ProjectFolder folder = m_store.onDisk();
    folder.project = m_project;
    for (const auto& entry : m_project.themes) {
        folder.themeFiles[entry.first].path = m_store.fileOfTheme(entry.first);
    }
    return folder;
}

const Chunk& Document::chunk() const {
    static const Chunk none;
    return hasChunk() ? m_project.chunks.at(m_selection.chunk) : none;
}

const Chunk& Document::chunkBeforeGesture() const {
    if (inGesture()) {
        const auto& undoing = m_gesture->step.patch.chunks;
        if (const auto found = undoing.find(m_selection.chunk); found != undoing.end() && found->second) {
            return *found->second;
        }
    }
    return chunk();
}

const Scenario& Document::scenario() const {
    static const Scenario none;
    return hasScenario() ? m_project.scenarios.at(m_selection.scenario) : none;
}

void Document::select(Selection selection) {
    // What is being typed belongs to what was selected.
    finishTyping();
    selection = existingPartOf(std::move(selection));
    if (selection != m_selection) {
        m_selection = std::move(selection);
        emit selectionChanged();
        emit changed();
    }
}

void Document::selectLanes(LaneSet lanes) {
    const PartIndex part = lanes == m_selection.lanes ? m_selection.part : PartIndex();
    select({m_selection.chunk, std::move(lanes), m_selection.scenario, part});
}

void Document::selectPart(PartIndex part) {
    select({m_selection.chunk, m_selection.lanes, m_selection.scenario, part});
}

void Document::apply(const QString& label, Patch patch, std::optional<Selection> selection) {
    if ((m_gesture && m_gesture->abandoned) || changesNothing(m_project, patch)) {
        return;
    }
    Step step = perform(std::move(patch), std::move(selection).value_or(m_selection));
    if (m_gesture) {
        m_gesture->label = label;
        absorb(m_gesture->step.patch, std::move(step.patch));
        emit historyChanged();
    } else {
        emit edited(record(label, std::move(step)).patch);
    }
}

/// A step of its own, whatever the hand is doing: no drag may swallow it, or take it back.
Patch Document::bringIn(const QString& label, Patch patch, Selection selection) {
    if (changesNothing(m_project, patch)) {
        return {};
    }
    abandonGesture();
    return record(label, perform(std::move(patch), std::move(selection))).patch;
}

Document::Step Document::perform(Patch patch, Selection selection) {
    Step step{.patch = withFollowers(std::move(patch), m_project), .selectionBefore = m_selection};
    swapIn(step.patch, std::move(selection));
    return step;
}

void Document::editChunk(const QString& label, Chunk edited, std::optional<LaneSet> lanes) {
    if (hasChunk()) {
        apply(label, putChunk(m_selection.chunk, std::move(edited)),
              lanes ? Selection{m_selection.chunk, std::move(*lanes)} : m_selection);
    }
}

void Document::editSelectedLanes(const QString& label, const std::function<Lane(Lane, int)>& edit) {
    Chunk edited = chunk();
    for (const int index : m_selection.lanes) {
        edited.lanes[index] = edit(std::move(edited.lanes[index]), index);
    }
    editChunk(label, std::move(edited));
}

void Document::editScenario(const QString& label, Scenario edited) {
    if (hasScenario()) {
        apply(label, putScenario(m_selection.scenario, std::move(edited)));
    }
}

void Document::editSettings(const QString& label, ProjectSettings edited) {
    apply(label, {.settings = std::move(edited)});
}

void Document::beginGesture() {
    endGesture();
    finishTyping();
    m_gesture = Gesture{.step{.selectionBefore = m_selection}};
    emit historyChanged();
}

void Document::endGesture() {
    std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    if (gesture && !gesture->abandoned && !changesNothing(m_project, gesture->step.patch)) {
        emit edited(record(gesture->label, std::move(gesture->step)).patch);
    }
    emit historyChanged();
}

void Document::abandonGesture() {
    if (inGesture()) {
        m_gesture->abandoned = true;
        swapIn(m_gesture->step.patch, m_gesture->step.selectionBefore);
        emit historyChanged();
    }
}

void Document::undo() {
    finishTyping();
    if (inGesture()) {
        abandonGesture();
    } else {
        m_history.undo();
    }
}

void Document::redo() {
    finishTyping();
    if (!inGesture()) {
        m_history.redo();
    }
}

QString Document::undoLabel() const {
    return inGesture() && !m_gesture->label.isEmpty() ? m_gesture->label : m_history.undoText();
}

void Document::swapIn(Patch& patch, Selection selection) {
    swapInto(m_project, patch);
    const Selection before = std::exchange(m_selection, existingPartOf(std::move(selection)));
    emit projectChanged(patch);
    if (m_selection != before) {
        emit selectionChanged();
    }
    emit changed();
    updateModified();
}

const Document::Step& Document::record(const QString& label, Step step) {
    step.selectionAfter = m_selection;
    auto* command = new StepCommand(*this, label, std::move(step));
    m_history.push(command);
    return command->step();
}

Selection Document::existingPartOf(Selection selection) const {
    if (!selection.scenario.empty() && !m_project.scenarios.empty()) {
        const auto& [id, scenario] = entryNear(m_project.scenarios, selection.scenario);
        const bool hasStage = id == selection.scenario && selection.stage < std::ssize(scenario.stages);
        return {.scenario = id, .stage = hasStage ? selection.stage : std::nullopt};
    }
    if (m_project.chunks.empty()) {
        return {};
    }
    const auto& [id, chunk] = entryNear(m_project.chunks, selection.chunk);
    if (id != selection.chunk) {
        return {.chunk = id};
    }
    const Span<int> lanes{0, chunk.laneCount()};
    std::erase_if(selection.lanes, [&](int index) { return !lanes.contains(index); });
    const bool hasPart =
        !selection.lanes.empty() && std::ranges::all_of(selection.lanes, [&, &all = chunk.lanes](int index) {
            return all[index].has(selection.part);
        });
    return {.chunk = id, .lanes = std::move(selection.lanes), .part = hasPart ? selection.part : PartIndex()};
}

void Document::updateModified() {
    if (const bool modified = m_missing || m_project != m_store.onDisk().project; modified != m_modified) {
        m_modified = modified;
        emit modifiedChanged();
    }
}

} // namespace lanesmith
