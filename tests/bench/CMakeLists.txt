mayfly_program(page-bench ${PROJECT_BINARY_DIR}/test-bin SOURCES PageBench.cpp USES mayfly::console)
if(NOT MAYFLY_SANITIZERS)
    mayfly_guest_archive(bare-guest ${PROJECT_BINARY_DIR}/test-lib/bare-guest.cpio BareInit.cpp)
endif()
