#include "core/study/gathering.h"

#include "core/analysis/parallel.h"
#include "core/format/pack_file.h"
#include "core/format/text_file.h"
#include "core/run/replay.h"

#include <mutex>

namespace lanesmith {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> filesAmong(std::span<const fs::path> sources, Diagnostics& troubles) {
    std::set<fs::path> files;
    for (const fs::path& source : sources) {
        if (holdsRuns(source)) {
            files.insert(source);
            continue;
        }
        std::error_code error;
        for (fs::recursive_directory_iterator entry(source, fs::directory_options::skip_permission_denied,
                                                    error);
             !error && entry != fs::end(entry); entry.increment(error)) {
            if (holdsRuns(entry->path())) {
                files.insert(entry->path());
            }
        }
        if (error) {
            troubles.push_back(
                {Severity::Unreadable, pathText(source), "", "cannot be read: " + error.message()});
        }
    }
    return files;
}

/// Every tester sends the same pack, so their runs share its plans.
class SharedPlans {
public:
    void supply(PlayedRun& run, const Project& pack, std::uint64_t packHash, bool isWhole) {
        const std::scoped_lock lock(m_mutex);
        auto& [plan, design] = m_known[{packHash, run.chunkAlone, run.id}];
        if (!plan) {
            plan = planOf(run, pack);
        }
        if (isWhole && !run.chunkAlone && !design) {
            design = designHash(pack, run.id);
        }
        run.plan = plan;
        run.design = isWhole ? design : std::nullopt;
    }

private:
    std::mutex m_mutex;
    std::map<std::tuple<std::uint64_t, bool, std::string>,
             std::pair<SharedPlan, std::optional<std::uint64_t>>>
        m_known;
};

struct Claim {
    PlayedRun run;
    std::string place; ///< In its file.
    std::optional<Diagnostic> mismatch;
};

struct FileOfRuns {
    fs::path path;
    std::vector<Claim> claims;
    std::optional<Diagnostic> trouble;

    void read(SharedPlans& plans) {
        Parsed<PlaytestFile> read = loadPlaytest(path);
        if (!read.value) {
            trouble = read.diagnostics.back();
            return;
        }
        for (std::size_t nth = 0; auto& [pack, runs] : read.value->exports) {
            const std::uint64_t packHash = contentHash(pack);
            for (std::size_t index = 0; index < runs.size(); ++index) {
                Claim& claim =
                    claims.emplace_back(Claim{{std::move(runs[index])}, placeOfRun(*read.value, nth, index)});
                claim.run.file = path;
                plans.supply(claim.run, pack, packHash, !read.value->isReplay);
            }
            ++nth;
        }
    }
};

/// A replay has no id, but is the same if it says the same.
std::string identityOf(const PlayedRun& run) {
    Dice dice = Dice(run.attempt.seed).with(run.attempt.outcome.stateHash);
    for (const TimedHop& hop : run.attempt.hops) {
        dice = dice.with(hop.tick.count());
    }
    return run.key.empty() ? hashText(dice.bits()) + run.note : run.key;
}

class Merger {
public:
    explicit Merger(GatheredRuns& gathered) : m_gathered(gathered) {}

    void add(FileOfRuns& file) {
        const std::size_t before = m_gathered.runs.size();
        std::size_t untrue = 0;
        fs::path original;
        for (auto& [run, place, mismatch] : file.claims) {
            if (mismatch && untrue++ == 0) {
                file.trouble = mismatch;
                file.trouble->place = joinPlaces(place, mismatch->place);
            } else if (!mismatch) {
                original = add(run).file;
            }
        }
        if (untrue > 1) {
            file.trouble->cause += ". In all, " + std::to_string(untrue) + " of its runs are left out";
        } else if (!file.trouble && m_gathered.runs.size() == before) {
            file.trouble = {Severity::Warning, pathText(file.path), "",
                            original.empty()
                                ? "holds no run"
                                : "only repeats runs that are counted already, as in " + pathText(original)};
        }
        if (file.trouble) {
            m_gathered.leftOut.push_back(*file.trouble);
        }
    }

private:
    const PlayedRun& add(PlayedRun& run) {
        const auto [known, isNew] = m_indices.emplace(identityOf(run), m_gathered.runs.size());
        if (isNew) {
            return m_gathered.runs.emplace_back(std::move(run));
        }
        // A tester may download a run before they have said what they thought of it.
        PlayedRun& first = m_gathered.runs[known->second];
        first.note = first.note.empty() ? run.note : first.note;
        first.rating = first.rating == 0 ? run.rating : first.rating;
        return first;
    }

    GatheredRuns& m_gathered;
    std::map<std::string, std::size_t> m_indices;
};

} // namespace

bool holdsRuns(const fs::path& file) {
    return isNamedAsPlaytest(file) || pathText(file).ends_with(replayFileEnding);
}

GatheredRuns gatherRuns(std::span<const fs::path> sources, const std::stop_token& stop) {
    GatheredRuns gathered;
    std::vector<FileOfRuns> files;
    for (const fs::path& path : filesAmong(sources, gathered.leftOut)) {
        files.push_back({path});
    }
    SharedPlans plans;
    forEachInParallel(files.size(), [&](std::size_t index) { files[index].read(plans); }, stop);

    std::vector<Claim*> claims;
    for (FileOfRuns& file : files) {
        for (Claim& claim : file.claims) {
            claims.push_back(&claim);
        }
    }
    const auto retrace = [&](std::size_t index) {
        PlayedRun& run = claims[index]->run;
        claims[index]->mismatch = mismatchOf(run, run.retrace(), pathText(run.file));
    };
    forEachInParallel(claims.size(), retrace, stop);
    if (stop.stop_requested()) {
        return {};
    }
    Merger merger(gathered);
    for (FileOfRuns& file : files) {
        merger.add(file);
    }
    return gathered;
}

} // namespace lanesmith
