#include "app/cli/command_line.h"

#include "app/cli/input.h"
#include "app/document/disk_memo.h"
#include "app/document/paths.h"
#include "core/format/spelling.h"
#include "core/format/text_file.h"
#include "core/model/limits.h"
#include "core/suggest/brief.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QOperatingSystemVersion>

#include <charconv>
#include <csignal>
#include <iostream>
#include <map>
#include <ranges>

namespace lanesmith::cli {
namespace {

std::map<std::string, Command>& commands() {
    static std::map<std::string, Command> byName;
    return byName;
}

/// CLI11's own conversion would read "010" as octal, and "-1" as the largest seed.
template <typename Number>
std::optional<Number> numberIn(std::string_view text, Number min, Number max) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool fits =
        error == std::errc() && end == text.data() + text.size() && min <= number && number <= max;
    return fits ? std::optional(number) : std::nullopt;
}

template <typename Number, typename Value>
CLI::Option* addNumber(CLI::App& app, const std::string& name, const std::string& help, Value& value,
                       Number min, Number max) {
    const auto store = [=, &value](const std::string& text) {
        const std::optional<Number> number = numberIn(text, min, max);
        if (!number) {
            throw CLI::ValidationError(name + " is " + text + ", and must be a whole number from " +
                                       std::to_string(min) + " to " + std::to_string(max));
        }
        const Number whole = *number;
        value = Value(whole);
    };
    return app.add_option_function<std::string>(name, store, help)->type_name("N");
}

/// "3..7", or just "3".
CLI::Option* addRange(CLI::App& app, const std::string& name, const std::string& help,
                      std::optional<Range>& range, Range limits) {
    const auto store = [=, &range](const std::string& text) {
        const std::size_t dots = text.find("..");
        const auto min = numberIn(text.substr(0, dots), limits.min, limits.max);
        const auto max =
            dots == std::string::npos ? min : numberIn(text.substr(dots + 2), limits.min, limits.max);
        if (!min || !max || *min > *max) {
            throw CLI::ValidationError(
                name + " is " + text + ", and must be such as 3..7: whole numbers from " +
                std::to_string(limits.min) + " to " + std::to_string(limits.max) + ", the lower first");
        }
        range = {*min, *max};
    };
    return app.add_option_function<std::string>(name, store, help)->type_name("A..B");
}

CLI::Option* addWords(CLI::App& app, const std::string& name, const std::string& help,
                      std::vector<std::string>& words) {
    return app.add_option(name, words, help)->type_name("LIST")->delimiter(',')->allow_extra_args(false);
}

CLI::Option* addPath(CLI::App& app, const std::string& name, const std::string& help,
                     std::filesystem::path& path) {
    const auto store = [name, &path](const std::string& text) {
        if (text.empty()) {
            throw CLI::ValidationError(name + " is empty, and must be a path");
        }
        path = pathFromText(text);
    };
    return app.add_option_function<std::string>(name, store, help)->type_name("PATH");
}

CLI::Option* addInterventionKinds(CLI::App& app, const std::string& name, const std::string& help,
                                  InterventionKinds& kinds) {
    const std::vector<std::string> names(interventionNames.begin(), interventionNames.end());
    const auto store = [names, &kinds](const std::vector<std::string>& given) {
        for (const std::string& kind : given) {
            kinds.set(std::ranges::find(names, kind) - names.begin());
        }
    };
    return app.add_option_function<std::vector<std::string>>(name, store, help)
        ->type_name("KINDS")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(names));
}

CLI::Option* addOption(CLI::App& app, Option option, Arguments& arguments) {
    switch (option) {
    case Option::Output:
        return addPath(app, "-o,--output", "Where to write", arguments.output);
    case Option::Seed:
        return addNumber(app, "--seed", "The seed (default 0)", arguments.seed, Seed{0}, ~Seed{0})
            ->each([&](const std::string&) { arguments.seedGiven = true; });
    case Option::At:
        return addNumber(app, "--at", "The tick, at 300 a second (default 0)", arguments.at, -limits::maxTick,
                         limits::maxTick);
    case Option::Column:
        return addNumber(app, "--column", "The column to start in (default: the project's start_column)",
                         arguments.column, 0, limits::maxWidth - 1);
    case Option::Ticks:
        return addNumber(app, "--ticks", "How many ticks, at 300 a second", arguments.ticks, std::int64_t{0},
                         limits::maxTick);
    case Option::Chunks:
        return addNumber(app, "--chunks", "How many chunks", arguments.chunks, 0, 10'000'000);
    case Option::Scenario:
        return app.add_option("--scenario", arguments.scenario, "The id of a scenario")->type_name("ID");
    case Option::Theme:
        return app.add_option("--theme", arguments.theme, "The id of a theme (default: the project's)")
            ->type_name("ID");
    case Option::Looks:
        return app.add_flag("--looks", arguments.looks, "Also write the models and sounds, in NAME.looks");
    case Option::Web:
        return app.add_flag("--web", arguments.web, "Write one web page that plays it, in place of a pack")
            ->excludes("--looks");
    case Option::NoRewind:
        return app.add_flag("--no-rewind", arguments.noRewind, "Offer testers no rewind")->needs("--web");
    case Option::NoAdvice:
        return app.add_flag("--no-advice", arguments.noAdvice, "Give testers no advice after a death")
            ->needs("--web");
    case Option::Pack:
        return addPath(app, "--pack", "The pack to play it on, in place of what it carries", arguments.pack);
    case Option::Allow:
        return addInterventionKinds(app, "--allow", "The interventions to accept, with commas between",
                                    arguments.allowed)
            ->needs("--pack");
    case Option::NoScroll:
        return app.add_flag("--no-scroll", arguments.noScroll, "Leave out the scroll line");
    case Option::Force:
        return app.add_flag("--force", arguments.force, "Go on although the design has errors");
    case Option::Bots:
        return app.add_flag("--bots", arguments.bots, "Have the bots suggest a difficulty for each chunk");
    case Option::Count:
        return addNumber(app, "--count", "How many chunks", arguments.count, 1, mostSuggestions);
    case Option::Difficulty:
        return addRange(app, "--difficulty",
                        "The difficulties to spread them over. The bots rate from 1 to 10",
                        arguments.difficulty, {-limits::maxDifficulty, limits::maxDifficulty});
    case Option::Like:
        return app.add_option("--like", arguments.like, "The id or the file of a chunk to vary")
            ->type_name("CHUNK");
    case Option::Lanes:
        return addRange(app, "--lanes", "How many lanes each has (default 6..11)", arguments.lanes,
                        suggestedLaneLimits);
    case Option::Types:
        return addWords(app, "--types", "The kinds, lane types and things to use, with commas between",
                        arguments.types);
    case Option::Tags:
        return addWords(app, "--tags", "The tags to give each, with commas between", arguments.tags);
    case Option::Json:
        break;
    }
    return app.add_flag("--json", arguments.json, "Print the result as JSON");
}

void configure(CLI::App& app, const Command& command, Arguments& arguments) {
    addPath(app, command.targetName, command.targetHelp, arguments.target)->required(!command.name.empty());
    if (!command.secondName.empty()) {
        addPath(app, command.secondName, command.targetHelp, arguments.second)->required();
    }
    for (const Option option : command.required) {
        addOption(app, option, arguments)->required();
    }
    for (const Option option : command.optional) {
        addOption(app, option, arguments);
    }
}

/// A mistyped command would pass for the name of a project to edit.
void suggestCommand(const std::filesystem::path& word) {
    const auto names = std::views::keys(commands());
    if (const auto meant =
            likelyMeant(pathText(word), std::vector<std::string_view>(names.begin(), names.end()))) {
        std::cerr << "Did you mean the command " << inQuotes(*meant) << "?\n";
    }
}

/// Reading a file as what it is not would make it look damaged.
std::optional<Diagnostic> wrongKind(const Command& command, const std::filesystem::path& target) {
    for (const std::string kind : {"chunk", "scenario", "theme", "pack", "replay", "playtest"}) {
        if (pathText(target).ends_with('.' + kind + ".json") &&
            std::ranges::count(command.targetKinds, kind) == 0) {
            return Diagnostic{Severity::Unreadable, pathText(target), "",
                              "is a " + kind + ", which this command does not take. " + command.targetHelp +
                                  " belongs here"};
        }
    }
    return std::nullopt;
}

Exit run(const Command& command, const Arguments& arguments) {
    for (const std::filesystem::path& target : {arguments.target, arguments.second}) {
        if (const std::optional<Diagnostic> refusal = wrongKind(command, target)) {
            return report({*refusal});
        }
    }
    const Exit status = command.run(arguments);
    if (!std::cout.flush()) {
        return report({{Severity::Unreadable, "standard output", "",
                        "cannot be written: " + std::generic_category().message(errno)}});
    }
    return status;
}

/// The last first, as CLI11 takes them. On Windows, `argv` has already lost what its code page cannot spell.
std::vector<std::string> wordsOf(int argc, char** argv) {
    std::vector<std::string> words(argv + 1, argv + argc);
    if constexpr (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows) {
        const QCoreApplication application(argc, argv);
        words.clear();
        std::ranges::transform(QCoreApplication::arguments().mid(1), std::back_inserter(words),
                               &QString::toStdString);
    }
    std::ranges::reverse(words);
    return words;
}

std::filesystem::path programFile([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
#ifdef Q_OS_LINUX
    // The file that is running, even if a build has since put another in its place.
    return "/proc/self/exe";
#else
    const QCoreApplication application(argc, argv);
    return toPath(QCoreApplication::applicationFilePath());
#endif
}

} // namespace

Registration::Registration(Command command) {
    commands()[command.name] = std::move(command);
}

Exit runCommandLine(int argc, char** argv) {
#ifdef SIGXFSZ
    // A write past a limit on the size of files then fails like any other, and does not kill us.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    Arguments arguments{.program = argv[0]};
    CLI::App app("Design, prove and export chunks for endless lane-crossing games.", "lanesmith");
    app.set_version_flag("--version", "Lanesmith " LANESMITH_VERSION);
    app.require_subcommand(0, 1);
    for (const auto& [name, command] : commands()) {
        configure(name.empty() ? app : *app.add_subcommand(name, command.summary), command, arguments);
    }

    try {
        app.parse(wordsOf(argc, argv));
    } catch (const CLI::ParseError& error) {
        const int status = app.exit(error);
        if (status != 0 && argc > 1 && app.get_subcommands().empty()) {
            suggestCommand(argv[1]);
        }
        return status == 0 ? Exit::Fine : Exit::Failed;
    }
    useDiskMemo(LANESMITH_VERSION, programFile(argc, argv));
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    return run(commands().at(chosen.empty() ? "" : chosen.front()->get_name()), arguments);
}

} // namespace lanesmith::cli
