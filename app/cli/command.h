#pragma once

#include "core/model/setting.h"
#include "core/world/intervention.h"

#include <filesystem>
#include <optional>
#include <vector>

namespace lanesmith::cli {

enum class Exit {
    Fine = 0,         ///< Warnings included.
    DesignErrors = 1, ///< Or a chunk that is not shown crossable.
    Failed = 2,       ///< Bad usage, or a file that cannot be read, parsed or written.
};

/// An option means the same in every command that takes it.
enum class Option {
    Output,
    Seed,
    At,
    Column,
    Ticks,
    Chunks,
    Scenario,
    Theme,
    Looks,
    Web,
    NoRewind,
    NoAdvice,
    Pack,
    Allow,
    NoScroll,
    Force,
    Bots,
    Count,
    Difficulty,
    Like,
    Lanes,
    Types,
    Tags,
    Json
};

struct Arguments {
    char* program = nullptr;
    std::filesystem::path target;
    std::filesystem::path second;
    std::filesystem::path output;
    Seed seed = 0;
    bool seedGiven = false;
    Tick at;
    std::optional<int> column;
    Tick ticks;
    int chunks = 0;
    std::string scenario;
    std::string theme;
    bool looks = false;
    bool web = false;
    bool noRewind = false;
    bool noAdvice = false;
    std::filesystem::path pack;
    InterventionKinds allowed;
    bool noScroll = false;
    bool force = false;
    bool bots = false;
    int count = 0;
    std::optional<Range> difficulty;
    std::string like;
    std::optional<Range> lanes;
    std::vector<std::string> types;
    std::vector<std::string> tags;
    bool json = false;
};

struct Command {
    std::string name; ///< Empty for what runs when no command is named.
    std::string summary;
    std::string targetName; ///< Such as "CHUNK".
    std::string targetHelp;
    std::string secondName;               ///< Of another target of the same sort, if it takes two.
    std::vector<std::string> targetKinds; ///< Of the files that it takes, such as "chunk".
    std::vector<Option> required;
    std::vector<Option> optional;
    Exit (*run)(const Arguments&) = nullptr;
};

/// Each command's file holds one of these as a constant, which is all that it takes to add the command.
struct Registration {
    explicit Registration(Command command);
};

} // namespace lanesmith::cli
