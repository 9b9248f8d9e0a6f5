#include <gtest/gtest.h>

#include <clocale>
#include <csignal>
#include <cstdlib>
#include <sys/stat.h>

int main(int argc, char** argv)
{
    // Every run tries the same cases, unless the caller sets RC_PARAMS.
    setenv("RC_PARAMS", "seed=6962 max_success=300", 0);

    // As Mayfly's own programs set themselves up.
    umask(022);
    std::signal(SIGPIPE, SIG_IGN);
    std::setlocale(LC_CTYPE, "C.UTF-8");

    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
