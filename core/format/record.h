#pragma once

#include "core/format/reader.h"
#include "core/model/spread.h"

#include <nlohmann/json.hpp>

// Reading and writing from one description of a record's keys, so that the two cannot drift apart.
//
// A codec has `read(ValueReader)` and `write(value)`. A record's description is a function that calls
// `key(name, member, codec)` or `key.required(...)` for each of its keys, in the order of the file.

namespace lanesmith::codec {

struct Text {
    [[nodiscard]] static std::string read(const ValueReader& value) { return value.text(); }
    [[nodiscard]] static Json write(const std::string& text) { return text; }
};

/// The name of a thing or a type.
struct Name : Text {
    [[nodiscard]] static std::string read(const ValueReader& value) {
        std::string name = value.text();
        if (name.size() > limits::maxNameBytes) {
            value.refuse("a name of at most " + std::to_string(limits::maxNameBytes) + " bytes",
                         Severity::Error);
        }
        return name;
    }
};

struct Colour : Text {
    [[nodiscard]] static std::string read(const ValueReader& value) {
        std::string text = value.text();
        if (!isColourText(text)) {
            value.refuse(R"(a colour such as "#3fa060")");
        }
        return text;
    }
};

/// A name that is not empty.
struct Id : Name {
    [[nodiscard]] static std::string read(const ValueReader& value) {
        if (value.text().empty()) {
            value.refuse("a name", Severity::Error);
        }
        return Name::read(value);
    }
};

struct Flag {
    [[nodiscard]] static bool read(const ValueReader& value) { return value.boolean(); }
    [[nodiscard]] static Json write(bool flag) { return flag; }
};

template <typename T = int>
struct Number {
    Range limits;
    Unit unit = Unit::Count;

    [[nodiscard]] T read(const ValueReader& value) const {
        return static_cast<T>(value.number(unit, limits));
    }
    [[nodiscard]] Json write(T number) const { return valueJson(unit, number); }
};

using Wide = Number<std::int64_t>;

struct NumberOrRange {
    Range limits;
    Unit unit = Unit::Count;

    [[nodiscard]] Spread read(const ValueReader& value) const {
        if (!value.isRange()) {
            const std::int64_t number = value.number(unit, limits);
            return {{number, number}};
        }
        ObjectReader object = value.object();
        const std::int64_t min = object.required("min").number(unit, limits);
        const ValueReader upper = object.required("max");
        const std::int64_t max = upper.number(unit, limits);
        if (max < min) {
            upper.refuse("at least the min of " + valueText(unit, min), Severity::Error);
        }
        return {{min, max}, object.rest()};
    }

    [[nodiscard]] Json write(const Spread& spread) const {
        if (spread.min == spread.max && spread.extras.empty()) {
            return valueJson(unit, spread.min);
        }
        Json json{{"min", valueJson(unit, spread.min)}, {"max", valueJson(unit, spread.max)}};
        addExtras(json, spread.extras);
        return json;
    }
};

/// An enumerator, by its name.
template <typename Enum>
struct Keyword {
    std::span<const std::string_view> names;

    [[nodiscard]] Enum read(const ValueReader& value) const {
        return static_cast<Enum>(value.keyword(names));
    }
    [[nodiscard]] Json write(Enum word) const { return names[static_cast<std::size_t>(word)]; }
};

struct Kind : Keyword<LaneKind> {
    Kind() : Keyword{laneKindNames} {}

    [[nodiscard]] LaneKind read(const ValueReader& value) const {
        const LaneKind kind = Keyword::read(value);
        value.needFormat(formatOf(kind));
        return kind;
    }
};

template <typename Item>
struct List {
    std::string_view itemName;
    std::size_t limit;
    Item item;
    std::size_t first = 1; ///< Messages count as the window does: from 1, but from 0 within a chunk.

    [[nodiscard]] auto read(const ValueReader& value) const {
        std::vector<decltype(item.read(value))> items;
        for (const ValueReader& each : value.items(itemName, limit, first)) {
            items.push_back(item.read(each));
        }
        return items;
    }

    [[nodiscard]] Json write(const auto& items) const {
        Json json = Json::array();
        for (const auto& each : items) {
            json.push_back(item.write(each));
        }
        return json;
    }
};

template <typename Item>
List(std::string_view, std::size_t, Item, std::size_t = 1) -> List<Item>;

/// Moves the keys of one record in one direction: from an object, or to one.
template <typename T>
class Keys {
public:
    Keys(ObjectReader& from, T& record) : m_record(record), m_target(&record), m_from(&from) {}
    Keys(const T& record, Json& to) : m_record(record), m_to(&to) {}

    /// When reading, only the keys described so far are filled in.
    [[nodiscard]] const T& record() const { return m_record; }

    /// A key that files leave out while it is at its default. Files older than `since` do not have it.
    void operator()(std::string_view name, auto member, auto&& codec, int since = 1) {
        static const T defaults;
        if (m_from == nullptr) {
            if (m_record.*member != defaults.*member) {
                required(name, member, codec);
            }
        } else if (const auto value = m_from->optional(name, since)) {
            m_target->*member = codec.read(*value);
        }
    }

    void required(std::string_view name, auto member, auto&& codec) {
        if (m_from == nullptr) {
            (*m_to)[std::string(name)] = codec.write(valueOf(m_record.*member));
        } else {
            m_target->*member = codec.read(m_from->required(name));
        }
    }

    /// A key that may be left out, and is always written.
    void stated(std::string_view name, auto member, auto&& codec) {
        m_from == nullptr ? required(name, member, codec) : (*this)(name, member, codec);
    }

    /// Of the file that is being read.
    [[nodiscard]] int format() const { return m_from != nullptr ? m_from->format() : newestFormat; }

    /// When reading, sets a member that has no key of its own.
    void fill(auto member, const auto& value) {
        if (m_target != nullptr) {
            m_target->*member = value;
        }
    }

    /// Refuses a record that was read, unless `condition` holds.
    void expect(bool condition, const std::string& cause) const {
        if (m_from != nullptr && !condition) {
            m_from->refuse(cause);
        }
    }

private:
    template <typename Value>
    static const Value& valueOf(const std::optional<Value>& value) {
        return *value;
    }
    static const auto& valueOf(const auto& value) { return value; }

    const T& m_record;
    T* m_target = nullptr;
    ObjectReader* m_from = nullptr;
    Json* m_to = nullptr;
};

/// An object whose unknown keys are kept in its `extras`.
template <typename T, typename Describe = void (*)(Keys<T>&)>
struct Record {
    Describe describe;

    [[nodiscard]] T readObject(ObjectReader& object) const {
        T record;
        Keys<T> keys(object, record);
        describe(keys);
        record.extras = object.rest();
        return record;
    }

    [[nodiscard]] T read(const ValueReader& value) const {
        ObjectReader object = value.object();
        return readObject(object);
    }

    [[nodiscard]] Json write(const T& record, Json json = Json::object()) const {
        Keys<T> keys(record, json);
        describe(keys);
        addExtras(json, record.extras);
        return json;
    }
};

template <typename T>
Record(void (*)(Keys<T>&)) -> Record<T>;

} // namespace lanesmith::codec
