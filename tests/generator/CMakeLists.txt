mayfly_library(generator USES mayfly::lifecycle)

# Beside the other things that the VM tests copy.
mayfly_program(generate-runs ${PROJECT_BINARY_DIR}/test-lib SOURCES main.cpp USES mayfly::generator)
