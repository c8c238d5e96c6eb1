#include "core/edit/ids.h"

#include "core/format/file_names.h"

namespace lanesmith {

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
    if (const auto cause = whyNotPortable(id)) {
        return "An id is the name of a file, and this one " + *cause + '.';
    }
    return std::nullopt;
}

bool sameId(std::string_view a, std::string_view b) {
    return foldedName(a) == foldedName(b);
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
