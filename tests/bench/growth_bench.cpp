#include "core/format/chunk_file.h"
#include "core/format/scenario_file.h"
#include "core/run/run_plan.h"
#include "core/world/dice.h"
#include "tests/bench/layouts.h"

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

// Each runs the program twice, and gives the ratio of the two CPU times. Its own time is that of the second.

namespace lanesmith::bench {
namespace {

struct Cost {
    double seconds = 0;
    double megabytes = 0;
};

/// A folder for a project, its pack and a cache.
class Site {
public:
    Site() {
        create_directories(project());
        std::ofstream(project() / "project.json") << R"({"format": 1})";
    }
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;
    ~Site() { remove_all(m_root); }

    [[nodiscard]] std::filesystem::path project() const { return m_root / "project"; }
    [[nodiscard]] std::filesystem::path fileOf(int number) const {
        return project() / ("c" + std::to_string(number) + ".chunk.json");
    }

    void put(int number, const Chunk& chunk) const { std::ofstream(fileOf(number)) << writeChunk(chunk); }
    void put(const Scenario& scenario) const {
        std::ofstream(project() / "s.scenario.json") << writeScenario(scenario);
    }

    /// Chunks of five to eight lanes, in one pool.
    void fill(std::int64_t count, bool restRows, bool fair) const {
        constexpr std::string_view kinds = "rrrggwt";
        for (int number = 0; number < count; ++number) {
            const Dice dice(number);
            std::string letters = restRows ? "g" : "";
            for (std::int64_t lane = dice.within({5, 8}); lane > 0; --lane) {
                letters += kinds[dice.with(lane).within({0, kinds.size() - 1})];
            }
            Chunk chunk = layout(letters);
            for (Lane& lane : chunk.lanes) {
                const bool rests = restRows && lane.key == 0;
                lane.columns.bits =
                    rests ? 0 : lane.columns.bits << dice.with(lane.key).with(0).within({0, 4});
                lane.columns = lane.columns & Columns::upTo(defaultWidth);
                // Or chunks with the same letters would share their answers.
                lane.key += std::int64_t{16} * number;
            }
            put(number, chunk);
        }
        put({.pool = {{anyTag}}, .fair = fair ? FairMode::Sampled : FairMode::Off});
    }

    void forget() const { remove_all(m_root / "cache"); }

    [[nodiscard]] Cost run(const std::string& command, const std::filesystem::path& target) const {
        const std::filesystem::path pack = m_root / "p.pack.json";
        std::vector<const char*> words{LANESMITH_PROGRAM, command.c_str(), target.c_str()};
        if (command == "export") {
            words.insert(words.end(), {"--force", "-o", pack.c_str()});
        }
        words.push_back(nullptr);
        setenv("LANESMITH_CACHE", (m_root / "cache").c_str(), 1);
        const int log = creat((m_root / "log").c_str(), 0600);
        const pid_t child = fork();
        if (child == 0) {
            dup2(log, STDOUT_FILENO);
            dup2(log, STDERR_FILENO);
            execv(words.front(), const_cast<char* const*>(words.data()));
            _exit(2);
        }
        close(log);
        int status = 0;
        rusage usage{};
        if (wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) || WEXITSTATUS(status) > 1) {
            throw std::runtime_error("The program failed");
        }
        const auto seconds = [](timeval time) {
            return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
        };
        return {seconds(usage.ru_utime) + seconds(usage.ru_stime),
                static_cast<double>(usage.ru_maxrss) / 1024};
    }

private:
    std::filesystem::path m_root =
        std::filesystem::temp_directory_path() / ("lanesmith-bench-" + std::to_string(getpid()));
};

/// `costOf` is given a site, and whether this is the second time.
void compareCosts(benchmark::State& state, const std::function<Cost(const Site&, bool)>& costOf) {
    for ([[maybe_unused]] const auto iteration : state) {
        const Site site;
        const Cost first = costOf(site, false);
        const Cost second = costOf(site, true);
        state.SetIterationTime(second.seconds);
        state.counters["first_s"] = first.seconds;
        state.counters["ratio"] = second.seconds / first.seconds;
        state.counters["megabytes"] = second.megabytes;
        state.counters["memory_ratio"] = second.megabytes / first.megabytes;
    }
}

void onceInSeconds(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseManualTime()->Iterations(1)->Unit(benchmark::kSecond);
}

/// No chunks stands for the samples.
void growthOfASecondTime(benchmark::State& state, const char* command) {
    compareCosts(state, [&](const Site& site, bool second) {
        if (!second) {
            site.fill(state.range(), false, true);
        }
        return site.run(command, state.range() == 0 ? LANESMITH_SOURCE_DIR "/sample_chunks" : site.project());
    });
}
BENCHMARK_CAPTURE(growthOfASecondTime, check, "check")->Arg(0)->Arg(1242)->Apply(onceInSeconds);
BENCHMARK_CAPTURE(growthOfASecondTime, export, "export")->Arg(0)->Arg(1242)->Apply(onceInSeconds);

void growthOfAnEdit(benchmark::State& state) {
    compareCosts(state, [](const Site& site, bool second) {
        if (second) {
            site.put(250, layout("rgwrtr"));
        } else {
            site.fill(500, false, true);
        }
        return site.run("check", site.project());
    });
}
BENCHMARK(growthOfAnEdit)->Apply(onceInSeconds);

void growthWithChunks(benchmark::State& state) {
    compareCosts(state, [&](const Site& site, bool second) {
        site.forget();
        site.fill(second ? 5000 : 500, state.range(0) != 0, state.range(1) != 0);
        return site.run("check", site.project());
    });
}
BENCHMARK(growthWithChunks)
    ->ArgsProduct({{0, 1}, {0, 1}})
    ->ArgNames({"rest_rows", "fair"})
    ->Apply(onceInSeconds);

Chunk withoutTrees(Chunk chunk) {
    for (Lane& lane : chunk.lanes) {
        lane.columns = {};
    }
    return chunk;
}

void growthWithLanes(benchmark::State& state, const char* command) {
    compareCosts(state, [&](const Site& site, bool second) {
        site.put(0, withoutTrees(layout("grrtgwwgrp", second ? 10 : 1)));
        return site.run(command, site.fileOf(0));
    });
}
BENCHMARK_CAPTURE(growthWithLanes, check, "check")->Apply(onceInSeconds);
BENCHMARK_CAPTURE(growthWithLanes, solve, "solve")->Apply(onceInSeconds);

void growthWithTheSequence(benchmark::State& state) {
    compareCosts(state, [](const Site& site, bool second) {
        site.forget();
        site.put(0, withoutTrees(layout("grrgwwgtg")));
        site.put({.sequence = std::vector<std::string>(second ? 1000 : 100, "c0")});
        return site.run("check", site.project());
    });
}
BENCHMARK(growthWithTheSequence)->Apply(onceInSeconds);

/// From ten rivers of the usual width to the largest chunk that there can be.
void growthWithRivers(benchmark::State& state) {
    compareCosts(state, [](const Site& site, bool second) {
        Chunk chunk = layout("w", second ? limits::maxLanes : 10);
        chunk.statedWidth = second ? limits::maxWidth : defaultWidth;
        site.put(0, chunk);
        return site.run("check", site.fileOf(0));
    });
}
BENCHMARK(growthWithRivers)->Apply(onceInSeconds);

} // namespace
} // namespace lanesmith::bench
