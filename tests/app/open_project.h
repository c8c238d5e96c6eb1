#pragma once

#include "app/document/document.h"
#include "tests/support/test.h"
#include "tests/support/user_folders.h"

#include <QGuiApplication>

namespace lanesmith::testing {

/// What view-models need of an application, without a display. A suite holds one as its first member.
class Headless {
public:
    Headless();

private:
    UserFolders m_folders;
    int m_argc = 1;
    std::array<char, 5> m_name{"test"};
    std::array<char*, 2> m_argv{m_name.data(), nullptr};
    std::optional<QGuiApplication> m_application;
};

using LanesById = std::initializer_list<std::pair<QString, QByteArray>>;

/// A project in a scratch folder, with a chunk for each id and JSON list of lanes.
class ScratchProject : public ScratchFolder {
public:
    explicit ScratchProject(LanesById lanesById);

    void writeChunk(const QString& id, const QByteArray& lanes);
    [[nodiscard]] ProjectFolder load() const;
};

} // namespace lanesmith::testing
