#include "tests/app/open_project.h"

namespace lanesmith::testing {

Headless::Headless() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    m_application.emplace(m_argc, m_argv.data());
    QGuiApplication::setOrganizationName("Lanesmith");
    QGuiApplication::setApplicationName("Lanesmith");
}

ScratchProject::ScratchProject(LanesById lanesById) {
    write("project.json", R"({"format": 1, "name": "Test"})");
    for (const auto& [id, lanes] : lanesById) {
        writeChunk(id, lanes);
    }
}

void ScratchProject::writeChunk(const QString& id, const QByteArray& lanes) {
    write(id + ".chunk.json", R"({"format": 1, "lanes": )" + lanes + "}");
}

ProjectFolder ScratchProject::load() const {
    return loadProject(stdPath()).value.value();
}

} // namespace lanesmith::testing
