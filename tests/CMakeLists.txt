# A home on which `mayfly init` has run. tests/run makes it, and each test works on a copy.
set(MAYFLY_TEST_HOME ${PROJECT_BINARY_DIR}/test-home)

foreach(folder IN ITEMS unit fuzz vm gui)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()
