#pragma once

#include "app/document/project_store.h"
#include "app/document/selection.h"
#include "core/edit/patch.h"
#include "core/run/run_plan.h"

#include <QUndoStack>
#include <QtQml/qqmlregistration.h>

namespace lanesmith {

/// The open project, its selection and its one undo stack. Every change to the project is a `Patch`.
class Document : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the document")
    Q_PROPERTY(bool open READ isOpen NOTIFY opened)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool modified READ isModified NOTIFY modifiedChanged)
    /// The project has left its folder, so that all of it counts as unsaved.
    Q_PROPERTY(bool missing READ isMissing NOTIFY missingChanged)
    Q_PROPERTY(bool hasChunk READ hasChunk NOTIFY changed)
    Q_PROPERTY(bool hasScenario READ hasScenario NOTIFY changed)
    Q_PROPERTY(bool inGesture READ inGesture NOTIFY historyChanged)
    Q_PROPERTY(QString undoLabel READ undoLabel NOTIFY historyChanged)
    Q_PROPERTY(QString redoLabel READ redoLabel NOTIFY historyChanged)

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    void load(ProjectFolder folder, const std::string& firstChunk = {});
    [[nodiscard]] Diagnostics save();
    /// Reloads what has changed only in the files, as one undo step.
    void adoptFiles(ProjectFolder fresh);
    void noteMissing();
    /// Writes the files as they last were into `root`, which is the project's folder from then on.
    [[nodiscard]] std::optional<Diagnostic> copyTo(const std::filesystem::path& root);
    /// Takes these versions from the disk, as one undo step. In any other conflict, ours wins.
    void resolveConflicts(Patch reloaded);
    /// Brings back changes that were made to `base`, as one undo step.
    void recover(Patch changes, Patch base);

    [[nodiscard]] bool isOpen() const { return !m_store.onDisk().root.empty(); }
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isModified() const { return m_modified; }
    [[nodiscard]] bool isMissing() const { return m_missing; }
    [[nodiscard]] const Project& project() const { return m_project; }
    [[nodiscard]] const Rules& rules() const { return m_project.settings.rules; }
    /// What the selected chunk is judged by.
    [[nodiscard]] Rules chunkRules() const { return rulesOfChunk(m_project, m_selection.chunk); }
    [[nodiscard]] const Catalogue& catalogue() const { return m_project.settings.catalogue; }
    /// Whether there is a `project.json` to keep definitions in.
    [[nodiscard]] bool hasSettingsFile() const { return m_store.onDisk().settingsFile.has_value(); }
    [[nodiscard]] ProjectStore& store() { return m_store; }
    [[nodiscard]] const ProjectStore& store() const { return m_store; }
    /// The project with its unsaved changes, as if it had just been read from its folder.
    [[nodiscard]] ProjectFolder snapshot() const;

    [[nodiscard]] const Selection& selection() const { return m_selection; }
    [[nodiscard]] bool hasChunk() const { return m_project.chunks.contains(m_selection.chunk); }
    /// The selected chunk, or an empty one.
    [[nodiscard]] const Chunk& chunk() const;
    /// The same, as it was when the gesture began. A drag that edits this one leaves nothing of its way
    /// behind.
    [[nodiscard]] const Chunk& chunkBeforeGesture() const;
    [[nodiscard]] bool hasScenario() const { return !m_selection.scenario.empty(); }
    /// The selected scenario, or an empty one.
    [[nodiscard]] const Scenario& scenario() const;
    void select(Selection selection);
    /// The part stays selected for as long as the lanes are the same.
    void selectLanes(LaneSet lanes);
    void selectPart(PartIndex part);

    /// One undo step, or part of the gesture's, which takes in the lanes that follow a changed definition.
    /// An edit that changes nothing leaves no step.
    void apply(const QString& label, Patch patch, std::optional<Selection> selection = {});
    void editChunk(const QString& label, Chunk edited, std::optional<LaneSet> lanes = {});
    void editSelectedLanes(const QString& label, const std::function<Lane(Lane, int index)>& edit);
    void editScenario(const QString& label, Scenario edited);
    void editSettings(const QString& label, ProjectSettings edited);

    /// All edits from here to `endGesture` are one undo step.
    Q_INVOKABLE void beginGesture();
    Q_INVOKABLE void endGesture();
    /// Takes back the gesture so far, and ignores the rest of it.
    Q_INVOKABLE void abandonGesture();
    [[nodiscard]] bool inGesture() const { return m_gesture && !m_gesture->abandoned; }

    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    /// Empty if there is nothing to undo, or to redo.
    [[nodiscard]] QString undoLabel() const;
    [[nodiscard]] QString redoLabel() const { return m_history.redoText(); }

    /// Has the view hand over any text that is still being typed.
    void finishTyping() { emit typingMustFinish(); }

signals:
    void opened();
    /// Another project has been opened, or this one has another folder.
    void locationChanged();
    void missingChanged();
    /// The files are different, by a save or from outside.
    void filesChanged();
    /// The project or the selection is different. The two below come first, and say which.
    void changed();
    /// `parts` has an entry for each part that changed; its values mean nothing.
    void projectChanged(const lanesmith::Patch& parts);
    /// The designer has finished an edit, which `undoing` would take back.
    void edited(const lanesmith::Patch& undoing);
    /// The same, for what has come in from the disk.
    void reloaded(const lanesmith::Patch& undoing);
    void selectionChanged();
    void modifiedChanged();
    void historyChanged();
    void typingMustFinish();

private:
    /// Applying a step turns it into its own undoing.
    struct Step {
        Patch patch;
        Selection selectionBefore;
        Selection selectionAfter;
    };
    struct Gesture {
        QString label;
        Step step;
        bool abandoned = false;
    };
    class StepCommand;

    [[nodiscard]] Step perform(Patch patch, Selection selection);
    /// Gives its undoing, which is empty if it changes nothing.
    Patch bringIn(const QString& label, Patch patch, Selection selection);
    void reload(Patch patch, bool missing);
    void noteFiles(bool missing = false);
    void swapIn(Patch& patch, Selection selection);
    const Step& record(const QString& label, Step step);
    [[nodiscard]] Selection existingPartOf(Selection selection) const;
    void updateModified();

    ProjectStore m_store;
    Project m_project;
    Selection m_selection;
    QUndoStack m_history;
    std::optional<Gesture> m_gesture;
    bool m_modified = false;
    bool m_missing = false;
};

} // namespace lanesmith
