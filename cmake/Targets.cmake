set(MAYFLY_BIN_DIR ${PROJECT_BINARY_DIR}/bin)
set(MAYFLY_HELPER_DIR ${PROJECT_BINARY_DIR}/libexec/mayfly)

# mayfly_library(NAME SOURCES ... USES ... PRIVATE ...) makes the current folder the library mayfly::NAME.
# Its headers are included as "NAME/Header.h", through a folder of its own that holds one link, so a target
# that does not declare the dependency cannot include them. Without SOURCES, it has all of the folder's but main.cpp.
function(mayfly_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PRIVATE")
    if(NOT arg_SOURCES)
        file(GLOB arg_SOURCES CONFIGURE_DEPENDS *.cpp *.h)
        list(FILTER arg_SOURCES EXCLUDE REGEX "/main\\.cpp$")
    endif()
    set(includes ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${includes})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${includes}/${name} SYMBOLIC)
    add_library(mayfly_${name} STATIC ${arg_SOURCES})
    add_library(mayfly::${name} ALIAS mayfly_${name})
    target_include_directories(mayfly_${name} PUBLIC ${includes})
    target_link_libraries(mayfly_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
endfunction()

function(mayfly_automoc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    # Otherwise moc does not run again when a glob finds a new file.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
endfunction()

# A mayfly_library of the console.
function(mayfly_widgets name)
    mayfly_library(${name} ${ARGN})
    mayfly_automoc(mayfly_${name})
endfunction()

# mayfly_program(NAME FOLDER SOURCES ... USES ...)
function(mayfly_program name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;USES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_USES})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder})
endfunction()

# mayfly_embed(TARGET FUNCTION FOLDER) defines mayfly::FUNCTION(), a map from the name of each text file in
# FOLDER to its content, so that the programs need nothing from the checkout.
function(mayfly_embed target function folder)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(entries "")
    foreach(file IN LISTS files)
        file(READ ${file} content)
        cmake_path(GET file FILENAME name)
        string(APPEND entries "{\"${name}\", R\"embedded(${content})embedded\"},\n")
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <map>
#include <string_view>
namespace mayfly {
std::map<std::string_view, std::string_view> @function@() { return {@entries@}; }
}
]])
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
