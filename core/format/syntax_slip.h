#pragma once

#include <string>

namespace lanesmith {

struct SyntaxSlip {
    std::size_t offset = 0;
    std::string cause;
};

/// The slip that a person made, where the parser speaks of tokens. It gave up at `offset`, and `afterItem`
/// says that the last thing it had read was a whole item of a list or an object.
[[nodiscard]] SyntaxSlip explainSyntaxError(std::string_view text, std::size_t offset, bool afterItem,
                                            std::string_view parserMessage);

} // namespace lanesmith
