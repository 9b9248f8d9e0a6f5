cmake_minimum_required(VERSION 3.25)
project(Mayfly VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
set(MAYFLY_SANITIZERS "" CACHE STRING "Value for -fsanitize, such as address,undefined")

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

foreach(folder IN ITEMS executor translations ui monitor policy-editor evidence-viewer mcp-inspector app)
    add_subdirectory(${folder})
endforeach()
include(cmake/Install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
