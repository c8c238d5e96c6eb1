#pragma once

#include "core/analysis/parallel.h"

#include <chrono>
#include <iostream>
#include <string>

namespace lanesmith::cli {

/// On standard error. It says nothing during short work.
class ProgressBar {
public:
    explicit ProgressBar(std::string doing) : m_doing(std::move(doing)) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() {
        if (m_shown >= 0) {
            std::cerr << '\n';
        }
    }

    void show(std::size_t done, std::size_t total) {
        constexpr int width = 40;
        const int filled = static_cast<int>(done * width / total);
        if (filled != m_shown && std::chrono::steady_clock::now() - m_start > std::chrono::seconds(1)) {
            m_shown = filled;
            std::cerr << '\r' << m_doing << " [" << std::string(filled, '#')
                      << std::string(width - filled, ' ') << "] " << done << '/' << total << std::flush;
        }
    }

    [[nodiscard]] Progress progress() {
        return [this](std::size_t done, std::size_t total) { show(done, total); };
    }

private:
    std::string m_doing;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    int m_shown = -1;
};

} // namespace lanesmith::cli
