#include "app/cli/command_line.h"

int main(int argc, char** argv) {
    return static_cast<int>(lanesmith::cli::runCommandLine(argc, argv));
}
