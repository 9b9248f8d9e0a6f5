# A home on which `mayfly init` has run. tests/run makes it, and each test works on a copy.
set(MAYFLY_TEST_HOME ${PROJECT_BINARY_DIR}/test-home)

foreach(folder IN ITEMS generator unit fuzz vm broker kubernetes gui bench)
    add_subdirectory(${folder})
endforeach()
