#include "cli/Commands.h"

int main(int count, char** words)
{
    return mayfly::cli::runCommandLine({words + 1, words + count});
}
