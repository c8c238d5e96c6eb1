#include "core/edit/ids.h"

#include "core/format/spelling.h"

#include <algorithm>

namespace lanesmith {
namespace {

bool isDeviceName(std::string_view name) {
    const bool port = name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) &&
                      name.back() >= '1' && name.back() <= '9';
    return port || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

} // namespace

std::optional<std::string> idRefusal(std::string_view id) {
    constexpr std::size_t longest = 200;
    if (id.empty()) {
        return "An id cannot be empty.";
    }
    if (id.size() > longest) {
        return "This id is too long for the name of a file.";
    }
    if (id.starts_with('.')) {
        return "An id cannot start with a dot, which would hide its file.";
    }
    if (id.find_first_of(R"(/\:*?"<>|)") != std::string_view::npos ||
        std::ranges::any_of(id, [](unsigned char letter) { return letter < ' '; })) {
        return R"(An id is the name of a file, so it cannot hold any of / \ : * ? " < > |)";
    }
    if (isDeviceName(plainKeyword(id.substr(0, id.find('.'))))) {
        return "Windows keeps this name for a device, and could not check the project out.";
    }
    return std::nullopt;
}

bool sameId(std::string_view a, std::string_view b) {
    return a.size() == b.size() && plainKeyword(a) == plainKeyword(b);
}

std::string freeId(const std::string& wanted, const std::function<bool(const std::string&)>& taken) {
    if (!taken(wanted)) {
        return wanted;
    }
    // A copy of "bridge-7" is "bridge-8": neither "bridge-7-2" nor, if that is free, "bridge-2".
    constexpr std::size_t mostDigits = 9;
    const std::size_t dash = wanted.find_last_not_of("0123456789");
    const std::string digits = wanted.substr(dash + 1);
    const bool numbered = dash != std::string::npos && dash > 0 && wanted[dash] == '-' && !digits.empty() &&
                          digits.size() <= mostDigits && digits.front() != '0';
    const std::string stem = (numbered ? wanted.substr(0, dash) : wanted) + '-';
    int number = numbered ? std::stoi(digits) + 1 : 2;
    while (taken(stem + std::to_string(number))) {
        ++number;
    }
    return stem + std::to_string(number);
}

} // namespace lanesmith
