#pragma once

#include "core/format/json.h"
#include "core/model/limits.h"

#include <functional>

// Typed access to parsed JSON that knows where it is, so that every complaint names a place and a cause.
// All that refuses here throws `ReadError`.

namespace lanesmith {

class ObjectReader;

class ValueReader {
public:
    /// `place` is the object that holds the value, and `name` what a message calls it.
    ValueReader(const Json& json, std::string place, std::string name, Diagnostics& warnings,
                int format = newestFormat);

    /// Reads `json` as if it stood here.
    [[nodiscard]] ValueReader replacedBy(const Json& json) const {
        return {json, m_place, m_name, *m_warnings, m_format};
    }

    /// Of the file that it is in.
    [[nodiscard]] int format() const { return m_format; }
    /// Refuses this value unless the file has at least that format.
    void needFormat(int format) const;

    [[nodiscard]] const Json& json() const { return *m_json; }
    [[nodiscard]] bool isText() const;
    [[nodiscard]] bool isObject() const;
    /// Whether this is text that equals `word`, whatever its case and the spaces around it.
    [[nodiscard]] bool isKeyword(std::string_view word) const;

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] std::string text() const;
    /// Which of `words` this is.
    [[nodiscard]] std::size_t keyword(std::span<const std::string_view> words) const;
    /// In thousandths, if the unit is.
    [[nodiscard]] std::int64_t number(Unit unit, Range limits) const;
    /// Lets a number outside `limits` through if it can be held, for the editor to show and mend.
    [[nodiscard]] std::int64_t lenientNumber(Unit unit, Range limits) const;
    /// Likewise lets a column through that some wider chunk has.
    [[nodiscard]] int column(int width) const;
    /// Messages call the items `itemName` and their number, which counts from `first`.
    [[nodiscard]] std::vector<ValueReader> items(std::string_view itemName, std::size_t limit,
                                                 std::size_t first = 0) const;
    [[nodiscard]] ObjectReader object() const;

    /// Whether this is a range. Refuses a list of two, which is how people guess at one.
    [[nodiscard]] bool isRange() const;

    /// "<name> is <value>, and must be <expected>".
    [[noreturn]] void refuse(std::string_view expected, Severity severity = Severity::Unreadable) const;

private:
    const Json* m_json;
    std::string m_place;
    std::string m_name;
    Diagnostics* m_warnings;
    int m_format;
};

class ObjectReader {
public:
    ObjectReader(const Json& json, std::string place, Diagnostics& warnings, int format = newestFormat);

    /// Reads the object by its own `format` from here on. Refuses one that is newer than this Lanesmith's.
    void readFormat();
    [[nodiscard]] int format() const { return m_format; }

    /// `key` must outlive the reader. In a file older than `since`, it stays among the rest.
    [[nodiscard]] std::optional<ValueReader> optional(std::string_view key, int since = 1);
    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] ValueReader required(std::string_view key);
    /// The keys that nobody asked for. Each but `properties` and `$schema` draws a warning.
    [[nodiscard]] Extras rest() const;

    void warn(const std::string& cause) const;

    /// For keys that are each fine, and wrong together.
    [[noreturn]] void refuse(const std::string& cause) const;

private:
    const Json* m_json;
    std::string m_place;
    Diagnostics* m_warnings;
    int m_format;
    std::vector<std::string_view> m_asked;
    std::vector<std::string_view> m_tooNew;
};

/// Why a file of this size is not read, if it is over the limit.
[[nodiscard]] std::optional<Diagnostic> sizeRefusal(std::string file, std::size_t bytes, std::size_t limit);

/// Calls `read`, and gives the warnings that it adds and the `ReadError` that it may throw, as about `file`.
/// `text` is what it reads, which is refused unread if it is too long.
[[nodiscard]] Diagnostics diagnosed(std::string_view text, const std::string& file, std::size_t maxBytes,
                                    const std::function<void(Diagnostics&)>& read);

/// Parses a file, checks its `format`, and hands its top-level object to `read`.
[[nodiscard]] Diagnostics visitDocument(std::string_view text, const std::string& file,
                                        limits::FileLimits fileLimits,
                                        const std::function<void(ObjectReader&)>& read);

template <typename Read>
[[nodiscard]] auto readDocument(std::string_view text, const std::string& file, Read read,
                                limits::FileLimits fileLimits = limits::sourceFile) {
    Parsed<std::invoke_result_t<Read, ObjectReader&>> parsed;
    parsed.diagnostics =
        visitDocument(text, file, fileLimits, [&](ObjectReader& root) { parsed.value = read(root); });
    return parsed;
}

} // namespace lanesmith
