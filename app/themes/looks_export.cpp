#include "app/themes/looks_export.h"

#include "app/art/gltf_file.h"
#include "app/playfield/fitting.h"
#include "app/playfield/ground.h"
#include "app/playfield/overlay_models.h"
#include "app/sound/clips.h"
#include "app/themes/theme_loading.h"
#include "core/format/json.h"
#include "core/format/text_file.h"

#include <QColor>
#include <QCryptographicHash>
#include <QDataStream>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <ranges>

namespace lanesmith {
namespace {

std::string wavOf(const Samples& samples) {
    QByteArray bytes;
    QDataStream out(&bytes, QDataStream::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    const auto size = static_cast<quint32>(2 * samples.size());
    out.writeRawData("RIFF", 4);
    out << size + 36;
    out.writeRawData("WAVEfmt ", 8);
    // PCM in one channel of 16 bits.
    out << quint32{16} << quint16{1} << quint16{1} << quint32{sampleRate} << quint32{2 * sampleRate}
        << quint16{2} << quint16{16};
    out.writeRawData("data", 4);
    out << size;
    for (const float sample : samples) {
        out << static_cast<qint16>(qRound(std::clamp(sample, -1.0F, 1.0F) * 32767));
    }
    return bytes.toStdString();
}

Json tilesJson(float tiles) {
    return valueJson(Unit::Tiles, qRound64(1000 * tiles));
}

std::string colourText(QRgb colour) {
    return QColor(colour).name().toStdString();
}

/// Without what only repeats it.
Json shortestCycleOf(Json variants) {
    while (variants.size() > 1) {
        const auto half = variants.begin() + std::ssize(variants) / 2;
        if (!std::equal(variants.begin(), half, half, variants.end())) {
            break;
        }
        variants.erase(half, variants.end());
    }
    return variants;
}

class LooksWriter {
public:
    LooksWriter(const ProjectFolder& folder, LookUses uses) : m_folder(folder), m_uses(std::move(uses)) {}

    void addTheme(const std::string& id, const Theme& written, const LoadedTheme& theme) {
        Json looks = Json::object();
        const auto addAll = [&](const auto& byKey) {
            for (const std::string& key : std::views::keys(byKey)) {
                if (!looks.contains(key)) {
                    looks[key] = variantsOf(theme, key);
                }
            }
        };
        addAll(builtInTheme().looks);
        addAll(m_uses);
        addAll(written.looks);
        m_themes.push_back({{"id", id},
                            {"sky", colourText(theme.sky())},
                            {"light", colourText(theme.light())},
                            {"looks", std::move(looks)},
                            {"sounds", soundsOf(id, written, theme.sounds())}});
    }

    std::vector<SourceFile> files() {
        std::vector<SourceFile> files;
        files.reserve(m_files.size() + 1);
        for (auto& [path, bytes] : m_files) {
            files.push_back({path, std::move(bytes)});
        }
        files.push_back(
            {"looks.json", layOut({{"format", 2}, {"type", "lanesmith-looks"}, {"themes", m_themes}})});
        return files;
    }

private:
    /// A file is named after what it holds, so that themes share it and a new export never changes it.
    std::string store(const char* folder, std::string_view key, std::string bytes,
                      const std::string& extension) {
        static const QRegularExpression unsafe("[^a-z0-9_]+");
        const QByteArray hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16);
        const QString name = QString::fromUtf8(key).toLower().replace(unsafe, "_").left(32) + '-' + hash;
        return m_files.emplace(folder + name.toStdString() + extension, std::move(bytes)).first->first;
    }

    void put(Json& variant, const std::string& part, std::string_view key, const Mesh& mesh, float length) {
        if (!mesh.surfaces.empty()) {
            variant[part] = store("models/", key, writeGlb(mesh), ".glb");
            variant[part == "model" ? "length" : part + "_length"] = tilesJson(length);
        }
    }

    Json variantsOf(const LoadedTheme& theme, const std::string& key) {
        Json variants = Json::array();
        for (int variant = 0; variant < variantCount; ++variant) {
            if (key == playerKey || isGroundKey(key)) {
                variants.push_back(playerOrGround(key, theme.appearanceOf(key, variant)));
                continue;
            }
            WorldObject object = typicalUseOf(key, m_uses).objectOf(key);
            object.variant = variant;
            const Appearance appearance = theme.appearanceOf(object, m_folder.project.settings.catalogue);
            variants.push_back(appearance.file != nullptr ? fromFile(key, appearance, object)
                                                          : fromBoxes(key, appearance, object));
        }
        return shortestCycleOf(std::move(variants));
    }

    Json playerOrGround(const std::string& key, const Appearance& appearance) {
        Json variant{{"fit", "fixed"}};
        Sketch sketch;
        if (key == playerKey) {
            sketchFigure(sketch, {}, appearance);
        } else {
            const auto kind =
                static_cast<LaneKind>(std::ranges::find(laneKindNames, key) - laneKindNames.begin());
            sketchTile(sketch, kind, appearance);
            variant["surface"] = tilesJson(surfaceHeight(kind));
            variant["standing"] = tilesJson(standingHeight(kind));
        }
        variant["built_in"] = appearance.file == nullptr;
        put(variant, "model", key, sketch.baked(), 1);
        return variant;
    }

    Json fromBoxes(const std::string& key, const Appearance& appearance, const WorldObject& object) {
        using enum BuiltInModel::Pieces;
        const BuiltInModel& model = *appearance.builtIn;
        PosedObject body(object, LaneKind::Grass, {});
        body.paint = appearance.paint;
        body.length = model.length * (model.pieces == WithEnds ? 3.0F : 1.0F);
        Sketch sketch;
        model.sketch(sketch, body);

        Json variant{{"fit", model.pieces != Stretched ? "repeat" : travels(object) ? "stretch" : "fixed"}};
        if (model.pieces != WithEnds) {
            put(variant, "model", key, sketch.baked(), model.length);
            return variant;
        }
        for (const auto& [part, place] : {std::pair{"model", 0.0F}, {"head", 1.0F}, {"tail", -1.0F}}) {
            put(variant, part, key, sketch.baked(place * model.length, model.length), model.length);
        }
        return variant;
    }

    Json fromFile(const std::string& key, const Appearance& appearance, const WorldObject& object) {
        const LoadedLook& look = *appearance.look;
        PosedObject body(object, LaneKind::Grass, {});
        Json variant{{"fit", "fixed"}};
        if (travels(object)) {
            body.length = naturalLengthOf(appearance);
            variant["fit"] =
                fitNames[static_cast<std::size_t>(look.head || look.tail ? Fit::Repeat : look.written.fit)];
        }
        const Pieces pieces = piecesOf(appearance, body);
        for (const Piece& piece : pieces) {
            const bool isHead = pieces.size() > 1 && look.head && &piece == &pieces.front();
            const bool isTail = pieces.size() > 1 && look.tail && &piece == &pieces.back();
            Sketch sketch;
            sketch.add(*piece.model, {}, piece.transform, appearance.paint);
            put(variant, isHead ? "head" : isTail ? "tail" : "model", key, sketch.baked(), piece.share);
        }
        return variant;
    }

    Json soundsOf(const std::string& id, const Theme& theme, const OwnSounds& decoded) {
        Json sounds = Json::object();
        for (int clip = 0; clip < clipCount; ++clip) {
            const std::string event(soundNames[clip]);
            const auto file = decoded[clip]
                                  ? artFile(m_folder.root, m_folder.fileOfTheme(id), theme.sounds.at(event))
                                  : std::nullopt;
            auto own = file ? loadText(*file, {}, limits::soundFile).value : std::nullopt;
            sounds[event] = own ? store("sounds/", event, std::move(*own), extensionOf(*file))
                                : store("sounds/", event, wavOf(samplesOf(static_cast<Clip>(clip))), ".wav");
        }
        return sounds;
    }

    const ProjectFolder& m_folder;
    LookUses m_uses;
    Json m_themes = Json::array();
    std::map<std::string, std::string> m_files; ///< By path.
};

} // namespace

void addLooks(PreparedPack& pack, const ProjectFolder& folder, const std::stop_token& stop) {
    ThemeLoad loaded = loadThemes(folder, {}, stop);
    LooksWriter writer(folder, lookUsesOf(folder.project));
    writer.addTheme({}, builtInTheme(), LoadedTheme::builtIn());
    for (const auto& [id, theme] : *loaded.themes) {
        if (!stop.stop_requested()) {
            writer.addTheme(id, folder.project.themes.at(id), theme);
        }
    }
    pack.looks = writer.files();
    std::ranges::move(loaded.problems, std::back_inserter(pack.problems));
    pack.problems = gravestFirst(std::move(pack.problems));
}

} // namespace lanesmith
