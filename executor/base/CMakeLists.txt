mayfly_library(base
    SOURCES Fd.cpp Files.cpp Home.cpp Json.cpp MemoryFile.cpp Process.cpp ProcFs.cpp Programs.cpp Random.cpp
            Result.cpp Sha256.cpp Text.cpp Time.cpp
    USES fmt::fmt tl::expected Threads::Threads OpenSSL::Crypto
    PRIVATE nlohmann_json::nlohmann_json)
