# The protocol alone.
mayfly_library(runner SOURCES RunnerProtocol.h USES mayfly::base)
set_target_properties(mayfly_runner PROPERTIES LINKER_LANGUAGE CXX)

if(MAYFLY_SANITIZERS)
    return()
endif()

# It is linked statically, to run in any image. So it takes Mayfly's libraries as bare archives, without the
# shared libraries that they name.
mayfly_program(mayfly-runner ${MAYFLY_HELPER_DIR}
    SOURCES Assignment.cpp PodMeter.cpp Unloading.cpp Uplink.cpp main.cpp ../payload/SafePath.cpp ../worker/Tree.cpp)
foreach(name IN ITEMS guest trust transport wire base)
    target_link_libraries(mayfly-runner PRIVATE $<TARGET_FILE:mayfly_${name}>)
    add_dependencies(mayfly-runner mayfly_${name})
endforeach()
target_link_libraries(mayfly-runner PRIVATE mayfly_guest_format tl::expected ${STATIC_SSL} ${STATIC_CRYPTO}
    ${STATIC_SECCOMP} ${STATIC_BPF} ${STATIC_ELF} ${STATIC_ZLIB} ${STATIC_ZSTD})
foreach(name IN ITEMS base guest payload policy records runner transport trust wire worker)
    target_include_directories(mayfly-runner PRIVATE ${PROJECT_BINARY_DIR}/include/${name})
endforeach()
set_target_properties(mayfly-runner PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_link_options(mayfly-runner PRIVATE -static -s)
