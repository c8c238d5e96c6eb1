#pragma once

#include "app/playtest/live_run.h"
#include "core/format/diagnostic.h"

#include <filesystem>

namespace lanesmith {

/// The best run of each scenario and seed, as a ghost. Each is a file of its own, so damage to one costs no
/// other.
class RecordStore {
public:
    /// In the user's application data.
    RecordStore();
    explicit RecordStore(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// Neither a value nor a diagnostic if there is no record.
    [[nodiscard]] Parsed<Ghost> load(const RunSetup& setup) const;
    /// Gives the reason on failure. A damaged file that is in the way is kept under another name.
    [[nodiscard]] std::optional<Diagnostic> save(const RunSetup& setup, const Ghost& ghost) const;
    void forget(const RunSetup& setup) const;

    [[nodiscard]] std::filesystem::path fileOf(const RunSetup& setup) const;

private:
    [[nodiscard]] std::optional<std::filesystem::path> find(const RunSetup& setup) const;

    std::filesystem::path m_folder;
};

} // namespace lanesmith
