#pragma once

#include "tests/support/files.h"

namespace lanesmith::testing {

/// Gives the process, and those that it starts, empty folders for settings, data and documents.
/// Make one before the application object.
class UserFolders : public ScratchFolder {
public:
    UserFolders() {
        qputenv("XDG_CONFIG_HOME", path("config").toUtf8());
        qputenv("XDG_DATA_HOME", path("data").toUtf8());
        write("config/user-dirs.dirs", "XDG_DOCUMENTS_DIR=\"" + path("documents").toUtf8() + "\"\n");
        qputenv("XDG_RUNTIME_DIR", path().toUtf8());
    }
};

} // namespace lanesmith::testing
