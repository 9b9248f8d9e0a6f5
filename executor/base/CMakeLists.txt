mayfly_library(base
    USES fmt::fmt tl::expected Threads::Threads OpenSSL::Crypto
    PRIVATE nlohmann_json::nlohmann_json)
