find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

# Most of a file's compile time goes on headers, so each target is one translation unit. A private name must
# therefore be unique within its target.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each target as one translation unit")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Designated initialisers leave the other members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
                    -Woverloaded-virtual -Wno-missing-field-initializers -Werror)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports this falsely inside std::string (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()
# At -O1, GCC mixes up the strings in the two halves of a Result. The sanitizers find the real cases.
add_compile_options(-Wno-free-nonheap-object)

add_compile_options(-fstack-protector-strong -fstack-clash-protection -ffunction-sections -fdata-sections)
add_compile_definitions(_GLIBCXX_ASSERTIONS MAYFLY_VERSION="${PROJECT_VERSION}")
add_link_options(LINKER:-z,relro,-z,now LINKER:--as-needed LINKER:--gc-sections)

if(MAYFLY_SANITIZERS)
    add_compile_options(-fsanitize=${MAYFLY_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${MAYFLY_SANITIZERS})
endif()
