#pragma once

#include "core/analysis/memo.h"

#include <QByteArray>

#include <filesystem>

namespace lanesmith {

/// Keeps each answer in a file of its own. Whatever goes wrong with those is taken for not knowing, in
/// silence. Any number of programs may share a folder.
class DiskMemo : public Memo {
public:
    /// Answers are recalled only by the `identity` that gave them. It keeps about `capacity`, the newest.
    DiskMemo(std::filesystem::path folder, const QByteArray& identity, std::size_t capacity = 131'072);

    [[nodiscard]] std::optional<Answer> recall(std::string_view question) const override;
    void remember(std::string_view question, const Answer& answer) const override;

private:
    [[nodiscard]] QByteArray keyOf(std::string_view question) const;
    [[nodiscard]] std::filesystem::path fileOf(const QByteArray& key) const;

    std::filesystem::path m_folder;
    QByteArray m_identity;
    std::size_t m_mostOnShelf;
};

/// Has every search go by the user's cache, or by the folder that LANESMITH_CACHE names, unless that is
/// "off". Any other build of the `program`, which is its file, starts afresh.
void useDiskMemo(std::string_view version, const std::filesystem::path& program);

} // namespace lanesmith
