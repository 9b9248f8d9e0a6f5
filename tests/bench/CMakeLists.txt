mayfly_program(page-bench ${PROJECT_BINARY_DIR}/test-bin SOURCES PageBench.cpp USES mayfly::console)
