// Few changes of bytes leave JSON that parses. Half of the mutations here put an awkward number in the place
// of another instead, so that the fuzzer gets past the parser to the limits and the simulation.

#include "core/world/dice.h"

#include <array>
#include <string>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t maxSize);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t maxSize,
                                               unsigned seed) {
    constexpr std::array numbers{"0",   "1",   "-1",  "0.001",  "0.05",    "3",    "16",    "64",   "-64",
                                 "100", "200", "256", "180000", "1000000", "1e13", "-1e13", "1e15", "1e-320"};
    const lanesmith::Dice dice(seed);
    std::string text(bytes, bytes + size);
    const std::size_t begin = text.find_first_of("0123456789", dice.with(0).bits() % (size + 1));
    if (dice.bits() % 2 == 0 || begin == std::string::npos) {
        return LLVMFuzzerMutate(bytes, size, maxSize);
    }
    text.replace(begin, text.find_first_not_of("0123456789.e-", begin) - begin,
                 numbers[dice.with(1).bits() % numbers.size()]);
    return text.copy(reinterpret_cast<char*>(bytes), maxSize);
}
// NOLINTEND(readability-identifier-naming)
