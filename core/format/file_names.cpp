#include "core/format/file_names.h"

#include "core/format/spelling.h"

#include <algorithm>
#include <array>
#include <bit>

namespace lanesmith {
namespace {

/// Lies beyond Unicode, and is added to a byte that is not UTF-8.
constexpr char32_t strayByte = 0x110000;

std::u32string codePointsOf(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        const std::size_t ones = std::countl_one(lead);
        char32_t point = lead & (0x7FU >> ones);
        std::size_t size = 1;
        for (; size < std::min(ones, text.size()) && (text[size] & 0xC0) == 0x80; ++size) {
            point = point << 6 | (text[size] & 0x3F);
        }
        points += ones == 0 || (size == ones && size > 1) ? point : strayByte + lead;
        text.remove_prefix(size);
    }
    return points;
}

/// Each small letter is `shift` on from its capital. With a shift of 1, the two take turns.
struct Capitals {
    char32_t first;
    char32_t last;
    int shift;
};

char32_t smallLetter(char32_t letter) {
    // clang-format off
    static constexpr auto capitals = std::to_array<Capitals>({
        {U'A', U'Z', 32}, {U'À', U'Ö', 32}, {U'Ø', U'Þ', 32}, {U'Ā', U'Į', 1}, {U'Ĳ', U'Ķ', 1}, {U'Ĺ', U'Ň', 1},
        {U'Ŋ', U'Ŷ', 1}, {U'Ÿ', U'Ÿ', -121}, {U'Ź', U'Ž', 1}, {U'Ơ', U'Ơ', 1}, {U'Ư', U'Ư', 1}, {U'Ǎ', U'Ǜ', 1},
        {U'Ș', U'Ț', 1}, {U'Ά', U'Ά', 38}, {U'Έ', U'Ί', 37}, {U'Ό', U'Ό', 64}, {U'Ύ', U'Ώ', 63}, {U'Α', U'Ϋ', 32},
        {U'ς', U'ς', 1}, {U'Ѐ', U'Џ', 80}, {U'А', U'Я', 32}, {U'Ґ', U'Ҿ', 1}, {U'Ạ', U'Ỹ', 1}});
    // clang-format on
    for (const auto& [first, last, shift] : capitals) {
        if (first <= letter && letter <= last && (shift != 1 || (letter - first) % 2 == 0)) {
            return letter + shift;
        }
    }
    return letter;
}

struct Accent {
    char32_t mark;
    std::u32string_view pairs; ///< A letter with the mark, and the same without.
};

// clang-format off
constexpr auto accents = std::to_array<Accent>({
    {0x0300, U"àa èe ìi òo ùu ǜü ѐе ѝи ầâ ằă ềê ồô ờơ ừư ỳy"},
    {0x0301, U"áa ée íi óo úu ýy ćc ĺl ńn ŕr śs źz ǘü ΐϊ άα έε ήη ίι ΰϋ όο ύυ ώω ѓг ќк ấâ ắă ếê ốô ớơ ứư"},
    {0x0302, U"âa êe îi ôo ûu ĉc ĝg ĥh ĵj ŝs ŵw ŷy ậạ ệẹ ộọ"},
    {0x0303, U"ãa ñn õo ĩi ũu ẫâ ẵă ẽe ễê ỗô ỡơ ữư ỹy"},
    {0x0304, U"āa ēe īi ōo ūu ǖü"},
    {0x0306, U"ăa ĕe ğg ĭi ŏo ŭu йи ўу ặạ"},
    {0x0307, U"ċc ėe ġg İi żz"},
    {0x0308, U"äa ëe ïi öo üu ÿy ϊι ϋυ ёе їі"},
    {0x0309, U"ảa ẩâ ẳă ẻe ểê ỉi ỏo ổô ởơ ủu ửư ỷy"},
    {0x030A, U"åa ůu"},
    {0x030B, U"őo űu"},
    {0x030C, U"čc ďd ěe ľl ňn řr šs ťt žz ǎa ǐi ǒo ǔu ǚü"},
    {0x031B, U"ơo ưu"},
    {0x0323, U"ạa ẹe ịi ọo ợơ ụu ựư ỵy"},
    {0x0326, U"șs țt"},
    {0x0327, U"çc ģg ķk ļl ņn ŗr şs ţt"},
    {0x0328, U"ąa ęe įi ųu"},
    {0x3099, U"がか ぎき ぐく げけ ごこ ざさ じし ずす ぜせ ぞそ だた ぢち づつ でて どと ばは びひ ぶふ べへ ぼほ ゔう"},
    {0x3099, U"ガカ ギキ グク ゲケ ゴコ ザサ ジシ ズス ゼセ ゾソ ダタ ヂチ ヅツ デテ ドト バハ ビヒ ブフ ベヘ ボホ ヴウ"},
    {0x309A, U"ぱは ぴひ ぷふ ぺへ ぽほ パハ ピヒ プフ ペヘ ポホ"}});
// clang-format on

std::u32string takenApart(char32_t letter) {
    if (letter >= U'가' && letter <= U'힣') {
        // Syllables are numbered by their first consonant, their vowel, and any last consonant.
        const char32_t index = letter - U'가';
        const std::u32string parts{0x1100 + index / 588, 0x1161 + index % 588 / 28, 0x11A7 + index % 28};
        return parts.substr(0, index % 28 == 0 ? 2 : 3);
    }
    for (const auto& [mark, pairs] : accents) {
        for (std::size_t at = 0; at < pairs.size(); at += 3) {
            if (pairs[at] == letter) {
                return takenApart(pairs[at + 1]) + mark;
            }
        }
    }
    return {letter};
}

/// Whatever follows its first dot.
bool namesADevice(std::string_view name) {
    constexpr auto devices =
        std::to_array<std::string_view>({"con", "prn", "aux", "nul", "conin$", "conout$"});
    const std::string stem = plainKeyword(name.substr(0, name.find('.')));
    const std::u32string letters = codePointsOf(stem);
    const bool port = (stem.starts_with("com") || stem.starts_with("lpt")) && letters.size() == 4 &&
                      std::u32string_view(U"0123456789¹²³").find(letters.back()) != std::u32string_view::npos;
    return port || std::ranges::count(devices, stem) > 0;
}

} // namespace

std::optional<std::string> whyNotPortable(std::string_view name) {
    const std::u32string letters = codePointsOf(name);
    if (const std::size_t at = name.find_first_of(R"(/\:*?"<>|)"); at != std::string_view::npos) {
        return std::string("has a ") + name[at] + R"( in it, and Windows allows none of / \ : * ? " < > |)";
    }
    if (std::ranges::any_of(letters, [](char32_t letter) { return letter < ' '; })) {
        return "has a line break, a tab or the like in it, which Windows does not allow";
    }
    if (std::ranges::any_of(letters, [](char32_t letter) { return letter >= strayByte; })) {
        return "is not UTF-8, which Windows and macOS need";
    }
    if (name.ends_with('.') || name.ends_with(' ')) {
        return "ends in a dot or a space, which Windows does not allow";
    }
    if (namesADevice(name)) {
        return "is one that Windows keeps for a device";
    }
    return std::nullopt;
}

std::u32string foldedName(std::string_view name) {
    std::u32string folded;
    for (const char32_t letter : codePointsOf(name)) {
        if (letter < 0x80) {
            folded += smallLetter(letter);
        } else {
            folded += takenApart(smallLetter(letter));
        }
    }
    return folded;
}

} // namespace lanesmith
