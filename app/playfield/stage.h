#pragma once

#include "app/playfield/figure.h"
#include "app/playfield/loaded_theme.h"
#include "core/run/stream.h"
#include "core/world/objects.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <map>

namespace lanesmith {

class Particles;

/// The rows that the camera should take in.
struct Framing {
    double centreRow = 0;
    double rowCount = 1;
    double aside = 0; ///< Tiles to the right of the field's middle.
};

/// What is drawn over the world, for one frame.
struct Overlay {
    std::vector<Figure> figures;
    std::vector<Row> selectedRows;
    std::optional<int> paintedLayer; ///< Of the one selected row, if a click on a tile puts an object there.
    std::optional<int> column;
    std::optional<RowSpan> litRows; ///< Other rows are dimmed, like the ground beside the field.
    std::optional<Row> finishRow;
    std::optional<double> scrollLine;
    const Track* trail = nullptr;
    std::optional<Framing> framing; ///< In place of the stage's own.
    const Particles* particles = nullptr;
    /// Pickups by id, each of which is gone from its tick on.
    const std::map<std::uint64_t, Tick>* pickedUp = nullptr;
};

/// Something that the playfield can show: the editor's preview, or a playtest.
class Stage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Stage is an interface")

public:
    using QObject::QObject;

    [[nodiscard]] virtual const Stream& stream() const = 0;
    [[nodiscard]] const Terrain& terrain() const { return stream().terrain(); }
    [[nodiscard]] virtual Moment now() const = 0;
    [[nodiscard]] virtual Framing framing() const = 0;
    [[nodiscard]] virtual Overlay overlay() const = 0;

    /// Null until it is given some.
    [[nodiscard]] const LoadedThemes* themes() const { return m_themes.get(); }
    [[nodiscard]] const LoadedTheme& themeAt(Row row) const {
        return themeOrBuiltIn(themes(), stream().themeAt(row));
    }
    void setThemes(std::shared_ptr<const LoadedThemes> themes) {
        m_themes = std::move(themes);
        emit themesChanged();
        emit looksChanged();
    }

signals:
    /// Any of the above is different.
    void looksChanged();
    void themesChanged();

private:
    std::shared_ptr<const LoadedThemes> m_themes;
};

} // namespace lanesmith
