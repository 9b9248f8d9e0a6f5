#include "behaviour/StartUp.h"

#include <gtest/gtest.h>

namespace mayfly::behaviour {
namespace {

TEST(StartUp, IsTheReadingOfTheImagesLibraries)
{
    for (const char* path :
         {"/etc/ld.so.cache", "/usr/lib/x86_64-linux-gnu/libc.so.6", "/lib/ld-musl-x86_64.so.1",
          "/usr/lib/python3.13", "/usr/local/lib/python3.13/__pycache__/os.cpython-313.pyc",
          "/usr/lib/locale/C.utf8/LC_CTYPE", "/usr/share/nodejs/undici/undici-fetch.js"}) {
        EXPECT_TRUE(isStartUp({.act = Act::Read, .subject = path})) << path;
        for (const Act act : {Act::Execute, Act::Write, Act::Delete, Act::Refused})
            EXPECT_FALSE(isStartUp({.act = act, .subject = path})) << path;
    }
}

TEST(StartUp, IsNeverWhatAToolCanWriteOrMightSteal)
{
    for (const char* path :
         {"/etc/shadow", "/etc/passwd", "/etc/ssl/private/key.pem", "/proc/self/environ",
          "/usr/lib/os-release", "/tmp/libc.so.6", "/tmp/usr/lib/python3/os.py", "/workspace/input/tool.py",
          "/home/tool/.local/lib/python3.13/site-packages/a.pth", "/usr/lib/python3/../../../etc/shadow"})
        EXPECT_FALSE(isStartUp({.act = Act::Read, .subject = path})) << path;
}

TEST(StartUp, IncludesPythonsFailureToSaveBytecode)
{
    const auto refused = [](const char* path, const char* why) {
        return isStartUp({.act = Act::Refused, .subject = path, .detail = why});
    };
    EXPECT_TRUE(refused("/workspace/input/tool/__pycache__", "mkdir: Read-only file system"));
    EXPECT_TRUE(
        refused("/usr/lib/python3/__pycache__/a.cpython-313.pyc.1234", "write: Read-only file system"));
    EXPECT_FALSE(refused("/usr/lib/python3/a.py", "write: Read-only file system"));
    EXPECT_FALSE(refused("/root/__pycache__", "read: Permission denied"));
}

} // namespace
} // namespace mayfly::behaviour
