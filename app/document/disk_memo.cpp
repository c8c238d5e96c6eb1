#include "app/document/disk_memo.h"

#include "app/document/native_file.h"
#include "app/document/paths.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QStandardPaths>

#include <fstream>
#include <utility>

// A record is a checksum and then the numbers. It lies on a shelf, the folder that its key's first byte
// names.

namespace lanesmith {
namespace {

constexpr std::size_t shelfCount = 256;
constexpr std::size_t digestSize = 32;
constexpr std::uintmax_t largestRecord = 64 << 20;
constexpr std::chrono::days recordLife{30};

QByteArray digestOf(const QByteArray& head, std::string_view rest) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(head);
    hash.addData(QByteArrayView(rest));
    return hash.result();
}

/// Seven bits a byte, the lowest first, since most numbers are small.
std::string bytesOfAnswer(const Answer& answer) {
    std::string bytes;
    for (const std::int64_t number : answer) {
        auto left = static_cast<std::uint64_t>(number);
        for (; left >= 0x80; left >>= 7) {
            bytes += static_cast<char>(left | 0x80);
        }
        bytes += static_cast<char>(left);
    }
    return bytes;
}

Answer answerOfBytes(std::string_view bytes) {
    Answer answer;
    std::uint64_t number = 0;
    for (unsigned shift = 0; const unsigned char byte : bytes) {
        number |= std::uint64_t{byte & 0x7fU} << shift % 64;
        shift += 7;
        if (byte < 0x80) {
            answer.push_back(static_cast<std::int64_t>(std::exchange(number, 0)));
            shift = 0;
        }
    }
    return answer;
}

/// Or of a draft of one that was left behind. Nothing else in the folder is ours to remove.
bool isNameOfRecord(const std::filesystem::path& file) {
    const std::u8string stem = file.stem().u8string();
    return stem.size() == 2 * digestSize &&
           stem.find_first_not_of(u8"0123456789abcdef") == std::u8string::npos;
}

void sweepShelf(const std::filesystem::path& shelf, std::size_t most) {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> records;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(shelf)) {
        if (isNameOfRecord(entry.path())) {
            records.emplace_back(entry.last_write_time(ignored), entry.path());
        }
    }
    std::ranges::sort(records, std::greater());
    const auto expired = std::filesystem::file_time_type::clock::now() - recordLife;
    for (std::size_t index = 0; index < records.size(); ++index) {
        if (index >= most || records[index].first < expired) {
            std::filesystem::remove(records[index].second, ignored);
        }
    }
}

/// Empty for none.
std::filesystem::path folderOfAnswers() {
    if (const QString chosen = qEnvironmentVariable("LANESMITH_CACHE"); !chosen.isEmpty()) {
        std::error_code ignored;
        return chosen == "off" ? std::filesystem::path() : absolute(toPath(chosen), ignored);
    }
    // A relative one would follow the user into their project.
    const std::filesystem::path caches =
        toPath(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation));
    return caches.is_absolute() ? caches / "Lanesmith" / "answers" : std::filesystem::path();
}

} // namespace

DiskMemo::DiskMemo(std::filesystem::path folder, const QByteArray& identity, std::size_t capacity)
    : m_folder(std::move(folder)), m_identity(digestOf(identity, "")), m_mostOnShelf(capacity / shelfCount) {}

std::optional<Answer> DiskMemo::recall(std::string_view question) const {
    const QByteArray key = keyOf(question);
    const std::filesystem::path file = fileOf(key);
    // Only a plain file has a size, so no pipe is waited for.
    std::error_code error;
    const std::uintmax_t size = file_size(file, error);
    if (error || size < digestSize || size > largestRecord) {
        return std::nullopt;
    }
    std::string record(size, '\0');
    std::ifstream(file, std::ios::binary).read(record.data(), std::ssize(record));
    const std::string_view numbers = std::string_view(record).substr(digestSize);
    if (!record.starts_with(digestOf(key, numbers).toStdString())) {
        return std::nullopt;
    }
    return answerOfBytes(numbers);
}

void DiskMemo::remember(std::string_view question, const Answer& answer) const {
    const QByteArray key = keyOf(question);
    const std::string numbers = bytesOfAnswer(answer);
    const std::filesystem::path file = fileOf(key);
    const std::uint64_t chance = QRandomGenerator::global()->generate64();
    const std::filesystem::path draft = std::filesystem::path(file).replace_extension(std::to_string(chance));
    try {
        create_directories(file.parent_path());
        // Not `writeAtomically`: waiting for the disk would cost more than the search, and the checksum makes
        // up for it.
        NativeFile(draft).write(digestOf(key, numbers).toStdString() + numbers);
        rename(draft, file);
        // Often enough for a shelf to overflow by only a sixteenth or so.
        if (chance % (m_mostOnShelf / 16 + 1) == 0) {
            sweepShelf(file.parent_path(), m_mostOnShelf);
        }
    } catch (const std::system_error&) {
        std::error_code ignored;
        remove(draft, ignored);
    }
}

QByteArray DiskMemo::keyOf(std::string_view question) const {
    return digestOf(m_identity, question);
}

std::filesystem::path DiskMemo::fileOf(const QByteArray& key) const {
    const std::string name = key.toHex().toStdString();
    return m_folder / name.substr(0, 2) / name;
}

void useDiskMemo(std::string_view version, const std::filesystem::path& program) {
    std::error_code noSize;
    std::error_code noTime;
    const std::string identity =
        std::string(version) + ' ' + std::to_string(file_size(program, noSize)) + ' ' +
        std::to_string(
            static_cast<std::int64_t>(last_write_time(program, noTime).time_since_epoch().count()));
    if (const std::filesystem::path folder = folderOfAnswers(); !folder.empty() && !noSize && !noTime) {
        useMemo(std::make_shared<DiskMemo>(folder, QByteArray::fromStdString(identity)));
    }
}

} // namespace lanesmith
