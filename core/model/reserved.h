#pragma once

#include <vector>

namespace lanesmith {

/// A vector whose copies have as much room as it has, so that a rewound run allocates no more than a new one.
template <typename T>
class Reserved : public std::vector<T> {
public:
    Reserved() = default;
    explicit Reserved(std::size_t room) { this->reserve(room); }
    Reserved(const Reserved& other) : std::vector<T>() { *this = other; }
    Reserved(Reserved&&) noexcept = default;
    ~Reserved() = default;

    Reserved& operator=(const Reserved& other) {
        if (this != &other) {
            this->reserve(other.capacity());
            this->assign(other.begin(), other.end());
        }
        return *this;
    }
    Reserved& operator=(Reserved&&) noexcept = default;
};

} // namespace lanesmith
