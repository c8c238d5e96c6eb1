#pragma once

#include "app/editor/playhead.h"
#include "app/playfield/stage.h"

namespace lanesmith {

/// One version of a chunk, for a playfield to show. Any number of them can share a playhead.
class ChunkView : public lanesmith::Stage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The review has the views")
    /// Whether that version has the chunk at all.
    Q_PROPERTY(bool present READ isPresent NOTIFY shown)

public:
    explicit ChunkView(const Playhead& playhead);

    void show(const Project& project, const std::string& chunkId, Seed seed);
    /// Views that are to be compared must be framed alike.
    void mark(std::vector<Row> rows, Framing framing);

    [[nodiscard]] bool isPresent() const { return m_isPresent; }
    [[nodiscard]] const Stream& stream() const override { return m_stream; }
    [[nodiscard]] Moment now() const override { return m_playhead.now(); }
    [[nodiscard]] Framing framing() const override { return m_framing; }
    [[nodiscard]] Overlay overlay() const override;

signals:
    void shown();

private:
    const Playhead& m_playhead;
    Stream m_stream;
    bool m_isPresent = false;
    std::vector<Row> m_marked;
    Framing m_framing;
};

} // namespace lanesmith
