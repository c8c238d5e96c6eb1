#include "app/document/patch_text.h"

#include "app/document/text.h"
#include "core/format/chunk_file.h"
#include "core/format/project_file.h"
#include "core/format/scenario_file.h"
#include "core/format/text_file.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace lanesmith {
namespace {

template <typename T>
void putTexts(QJsonObject& files, const Patch::Entries<T>& entries, std::string_view ending,
              std::string (*write)(const T&)) {
    for (const auto& [id, value] : entries) {
        files[toQt(id) + toQt(ending)] = value ? QJsonValue(toQt(write(*value))) : QJsonValue();
    }
}

template <typename T>
void takeText(std::optional<T>& part, const QJsonValue& text, const std::string& name, Diagnostics& failures,
              Parsed<T> (*read)(std::string_view, const std::string&)) {
    if (!text.isNull()) {
        Parsed<T> parsed = read(text.toString().toStdString(), name);
        part = std::move(parsed.value);
        if (!part) {
            failures.push_back(parsed.diagnostics.back());
        }
    }
}

} // namespace

QStringList filesOf(const Patch& patch, const ProjectFolder& folder) {
    QStringList files;
    if (patch.settings) {
        files << toQt(projectFileName);
    }
    for (const auto& entry : patch.chunks) {
        files << toQt(folder.fileOfChunk(entry.first));
    }
    for (const auto& entry : patch.scenarios) {
        files << toQt(folder.fileOfScenario(entry.first));
    }
    return files;
}

QByteArray writePatch(const Patch& patch) {
    QJsonObject files;
    if (patch.settings) {
        files[toQt(projectFileName)] = toQt(writeProjectSettings(*patch.settings));
    }
    putTexts(files, patch.chunks, chunkFileEnding, writeChunk);
    putTexts(files, patch.scenarios, scenarioFileEnding, writeScenario);
    return QJsonDocument(files).toJson();
}

Parsed<Patch> readPatch(const QByteArray& text, const std::string& file) {
    QJsonParseError error;
    const QJsonObject files = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError) {
        return {.diagnostics = {{Severity::Unreadable, file, "", error.errorString().toStdString()}}};
    }
    Patch patch;
    Diagnostics failures;
    for (auto entry = files.begin(); entry != files.end(); ++entry) {
        const std::filesystem::path path = toPath(entry.key());
        const std::string name = joinPlaces(file, pathText(path));
        if (const auto chunk = chunkIdOf(path)) {
            takeText(patch.chunks[*chunk], *entry, name, failures, readChunk);
        } else if (const auto scenario = scenarioIdOf(path)) {
            takeText(patch.scenarios[*scenario], *entry, name, failures, readScenario);
        } else {
            takeText(patch.settings, *entry, name, failures, readProjectSettings);
        }
    }
    return {failures.empty() ? std::optional(std::move(patch)) : std::nullopt, failures};
}

} // namespace lanesmith
