#pragma once

#include "app/document/document.h"
#include "app/editor/live_vetting.h"
#include "app/editor/playhead.h"
#include "app/playfield/stage.h"
#include "core/run/stream.h"
#include "core/world/faults.h"

namespace lanesmith {

/// The selected chunk, or the start of the selected scenario, rolled with the current seed and seen at the
/// playhead. Nothing here changes the document.
class Preview : public lanesmith::Stage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the preview")
    Q_PROPERTY(lanesmith::Playhead* playhead READ playhead CONSTANT)
    Q_PROPERTY(QString seedText READ seedText NOTIFY rolled)
    /// The column that the timeline watches, and that the player starts in.
    Q_PROPERTY(int column READ column WRITE setColumn NOTIFY columnChanged)
    Q_PROPERTY(int columnCount READ columnCount NOTIFY rolled)
    /// Whether the rows are the selected chunk's lanes.
    Q_PROPERTY(bool showsChunk READ showsChunk NOTIFY rolled)
    Q_PROPERTY(bool showsGuest READ showsGuest NOTIFY rolled)
    /// Which world the chunk is shown in, or nothing if it is its usual one.
    Q_PROPERTY(QString worldText READ worldText NOTIFY rolled)
    /// How many rows lie beyond the first of those that `lookAt` frames, or -1.
    Q_PROPERTY(int rowsAheadOfLook READ rowsAheadOfLook NOTIFY lookedElsewhere)

public:
    explicit Preview(Document& document);

    [[nodiscard]] const Stream& stream() const override { return m_stream; }
    [[nodiscard]] Moment now() const override { return m_playhead.now(); }
    [[nodiscard]] Framing framing() const override;
    [[nodiscard]] Overlay overlay() const override;

    [[nodiscard]] const Rules& rules() const { return m_stream.plan()->rules(); }
    /// As it is written. Open grass outside the terrain.
    [[nodiscard]] const Lane& laneOn(Row row) const;
    [[nodiscard]] const Catalogue& catalogue() const { return m_stream.plan()->settings.catalogue; }
    [[nodiscard]] bool showsChunk() const { return m_document.hasChunk() && !m_showsGuest; }

    // A chunk is usually shown as it is written, in a world that loops if that of a scenario which places it
    // does. These two show it otherwise, until another is selected.

    /// With the scenario's lane rules, and with a loop only if that has one.
    void showAsServedBy(const std::string& scenarioId, int stage = 0);
    /// As the checks of a chunk alone see it at that tick, which is without a loop.
    void showAsSampledAt(Tick tick);
    Q_INVOKABLE void showAsUsual();
    [[nodiscard]] QString worldText() const;

    /// Shows chunks in this theme and not in the project's, until it is given an empty id.
    void tryTheme(const std::string& id);

    /// Shows a world that is not the document's, such as a replay's, until the document next changes.
    void showGuest(Stream guest);
    Q_INVOKABLE void dismissGuest() { roll(); }
    [[nodiscard]] bool showsGuest() const { return m_showsGuest; }

    /// Lets another view-model add to each frame's overlay. It emits `looksChanged` when its part changes.
    void decorate(std::function<void(Overlay&)> decorator) { m_decorators.push_back(std::move(decorator)); }

    static constexpr int mostChunksOfRun = 120;
    /// Shows the selected scenario's run as far as the chunk with this index, and some way beyond.
    void placeThrough(int index);
    /// Frames these rows of the run.
    void lookAt(RowSpan rows);
    [[nodiscard]] int rowsAheadOfLook() const {
        return m_lookedAt.empty() ? -1 : static_cast<int>(terrain().rows().end - 1 - m_lookedAt.begin);
    }
    /// Until it has finished, a fair scenario is shown with rolls that may not be its own.
    [[nodiscard]] const LiveVetting& vetting() const { return m_vetting; }

    [[nodiscard]] Playhead* playhead() { return &m_playhead; }
    /// Of the chunk as it is shown.
    [[nodiscard]] const std::vector<Fault>& faults() const { return m_faults; }
    /// Null if the lane has none.
    [[nodiscard]] const Fault* faultOfLane(int lane) const;

    [[nodiscard]] Seed seed() const { return m_seed; }
    void setSeed(Seed seed);
    [[nodiscard]] QString seedText() const { return QString::number(m_seed); }
    /// Gives why not, if the text is no seed.
    Q_INVOKABLE QString setSeedText(const QString& text);
    Q_INVOKABLE void rollSeed();

    [[nodiscard]] int column() const;
    void setColumn(int column);
    [[nodiscard]] int columnCount() const { return terrain().width(); }

signals:
    /// The chunk, the selection or the seed has changed, and the terrain is up to date with it.
    void rolled();
    void columnChanged();
    void lookedElsewhere();

private:
    static constexpr int chunksAtATime = 12;

    void roll();
    [[nodiscard]] Stream streamOfSelection();
    /// Nothing unless the chunk is shown as a scenario serves it.
    [[nodiscard]] std::optional<Scenario> servingScenario() const;
    [[nodiscard]] bool isPlacedInALoop() const;

    Document& m_document;
    Playhead m_playhead{this};
    Seed m_seed = 0;
    std::optional<int> m_column;
    std::string m_scenarioShown;
    int m_chunksOfRun = chunksAtATime;
    RowSpan m_lookedAt;
    struct World {
        std::string chunk;
        std::string scenario; ///< Empty for the world of the sample.
        int stage = 0;
    };
    std::optional<World> m_world;
    std::string m_triedTheme;
    LiveVetting m_vetting;
    Stream m_stream;
    std::optional<Row> m_finishRow;
    bool m_showsGuest = false;
    std::vector<std::function<void(Overlay&)>> m_decorators;
    std::vector<Fault> m_faults;
    double m_centreRow = 0;
};

/// A chunk and the grass before and after it or, of a long one, the rows around `centreRow`.
[[nodiscard]] Framing framingOfChunk(RowSpan rows, double centreRow);

} // namespace lanesmith
