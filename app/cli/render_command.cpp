#include "app/cli/display.h"
#include "app/cli/input.h"
#include "app/document/atomic_write.h"
#include "app/editor/preview.h"
#include "app/shell/view_engine.h"
#include "app/themes/theme_loading.h"
#include "core/format/json.h"
#include "core/format/text_file.h"

#include <QBuffer>
#include <nlohmann/json.hpp>

#include <iostream>

namespace lanesmith::cli {
namespace {

/// The chunk's project with just the theme to draw in, as its own. It has none for the built-in look.
Parsed<ProjectFolder> themeFor(const Arguments& arguments) {
    const std::optional<std::filesystem::path> root = projectRootAbove(arguments.target);
    ProjectFolder folder = root ? loadProject(*root).value.value_or(ProjectFolder()) : ProjectFolder();
    Project& project = folder.project;
    const std::string id = project.settings.theme =
        arguments.theme.empty() ? project.settings.theme : arguments.theme;
    std::erase_if(folder.diagnostics,
                  [&](const Diagnostic& each) { return themeIdOf(pathFromText(each.file)) != id; });
    if (!arguments.theme.empty() && !project.themes.contains(id)) {
        std::string known;
        for (const auto& entry : project.themes) {
            known += (known.empty() ? "; it has " : ", ") + printable(entry.first);
        }
        folder.diagnostics.push_back({Severity::Unreadable, pathText(arguments.target), "",
                                      root ? "its project has no theme " + inQuotes(id) + known
                                           : "is in no project, so --theme names nothing"});
        return {.diagnostics = folder.diagnostics};
    }
    std::erase_if(project.themes, [&](const auto& entry) { return entry.first != id; });
    return {.value = std::move(folder)};
}

/// Null if nothing could be drawn.
QImage picture(const Arguments& arguments, const LoadedChunk& loaded, const ProjectFolder& themed) {
    const ThemeLoad art = loadThemes(themed);
    Diagnostics warnings = themed.diagnostics;
    warnings.insert(warnings.end(), art.problems.begin(), art.problems.end());
    // The built-in look stands in for whatever is broken.
    std::ranges::for_each(warnings, [](Diagnostic& each) { each.severity = Severity::Warning; });
    report(warnings);

    ProjectFolder folder;
    folder.project.settings = {
        .theme = themed.project.settings.theme, .rules = loaded.rules, .catalogue = loaded.catalogue};
    folder.project.chunks["chunk"] = loaded.chunk;
    Document document;
    document.load(std::move(folder));
    Preview preview(document);
    preview.setThemes(art.themes);
    preview.setSeed(arguments.seed);
    preview.playhead()->seek(arguments.at);

    ViewEngine engine;
    QQuickWindow* window = engine.openWindow("Snapshot.qml", {{"stage", QVariant::fromValue(&preview)}});
    // Qt's plain software back end, which "offscreen" uses, leaves out 3D and reports no failure.
    if (window == nullptr ||
        !QSGRendererInterface::isApiRhiBased(window->rendererInterface()->graphicsApi())) {
        return {};
    }
    return window->grabWindow();
}

Exit render(const Arguments& arguments, const LoadedChunk& loaded) {
    const std::string file = pathText(arguments.output);
    static const QStringList otherFormats =
        QString(".avif .bmp .gif .heic .ico .jpeg .jpg .json .jxl .pdf .svg .tga .tif .tiff .webp")
            .split(' ');
    if (otherFormats.contains(pathToQt(arguments.output.extension()), Qt::CaseInsensitive)) {
        return report(
            {{Severity::Unreadable, file, "",
              "is no name for a picture in PNG, the only format that render writes; call it NAME.png"}});
    }
    const Parsed<ProjectFolder> themed = themeFor(arguments);
    if (!themed.value) {
        return report(themed.diagnostics);
    }
    return withDisplay(arguments, [&] {
        const QImage image = picture(arguments, loaded, *themed.value);
        if (image.isNull()) {
            return report({{Severity::Unreadable, file, "",
                            "was not written: this display cannot draw 3D; try xvfb-run"}});
        }
        QBuffer png;
        image.save(&png, "PNG");
        if (const auto failure = writeAtomically(arguments.output, png.data().toStdString())) {
            return report({*failure});
        }
        std::cout << (arguments.json
                          ? layOut({{"file", file}, {"width", image.width()}, {"height", image.height()}})
                          : "Wrote " + file + '\n');
        return Exit::Fine;
    });
}

const Registration renderCommand({
    .name = "render",
    .summary = "Write a picture of a chunk in 3D, as a PNG",
    .targetName = "CHUNK",
    .targetHelp = "A *.chunk.json file",
    .targetKinds = {"chunk"},
    .required = {Option::Output},
    .optional = {Option::At, Option::Seed, Option::Theme, Option::Json},
    .run = [](const Arguments& arguments) { return withChunk(arguments, render); },
});

} // namespace
} // namespace lanesmith::cli
