mayfly_library(pod USES mayfly::kubernetes mayfly::link mayfly::runner PRIVATE spdlog::spdlog)
