# Sanitizers cannot be linked statically.
if(MAYFLY_SANITIZERS)
    return()
endif()

# Debian has no static fmt, so the guest builds its own, and the little that it needs of base/ and wire/ on that.
add_library(mayfly_guest_format STATIC Format.cpp)
target_compile_definitions(mayfly_guest_format PRIVATE FMT_HEADER_ONLY)

add_library(mayfly_guest_shared STATIC
    ../base/Fd.cpp ../base/Files.cpp ../base/MemoryFile.cpp ../base/Poller.cpp ../base/Process.cpp ../base/ProcFs.cpp ../base/Result.cpp
    ../base/Sha256.cpp ../base/Text.cpp ../base/Time.cpp ../wire/Channel.cpp ../wire/Codec.cpp ../wire/Frames.cpp
    ../wire/Streams.cpp)
set_target_properties(mayfly_guest_shared PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(mayfly_guest_shared PUBLIC
    ${PROJECT_BINARY_DIR}/include/base ${PROJECT_BINARY_DIR}/include/records ${PROJECT_BINARY_DIR}/include/wire)
target_link_libraries(mayfly_guest_shared PUBLIC tl::expected ${STATIC_CRYPTO} PRIVATE mayfly_guest_format)

mayfly_library(guest
    SOURCES Artifacts.cpp Boot.cpp Bpf.cpp Decoys.cpp Hold.cpp Identity.cpp LibelfGap.cpp Meter.cpp Mounts.cpp Network.cpp
            Pty.cpp Redirect.cpp Resolver.cpp Session.cpp Stage.cpp
            Supervision.cpp SyscallFilter.cpp ToolProcess.cpp TraceDecoding.cpp Tracer.cpp Workspace.cpp
    USES mayfly_guest_shared ${STATIC_SECCOMP} ${STATIC_BPF} ${STATIC_ELF} ${STATIC_ZLIB} ${STATIC_ZSTD})

# mayfly_guest_bpf(NAME) compiles NAME.bpf.c, and defines `std::string_view guest::bpfObjectNAME()` to give the object.
function(mayfly_guest_bpf name)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.bpf.o)
    add_custom_command(OUTPUT ${object} DEPENDS ${name}.bpf.c DEPFILE ${object}.d
        COMMAND ${CLANG} -target bpf -mcpu=v3 -O2 -g -Wall -Wextra -Wno-unused-parameter -Werror -D__TARGET_ARCH_x86
                -idirafter /usr/include/${CMAKE_LIBRARY_ARCHITECTURE} -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.
                -MD -MF ${object}.d -c ${CMAKE_CURRENT_SOURCE_DIR}/${name}.bpf.c -o ${object})
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.bpf.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <string_view>
asm(".pushsection .rodata; .balign 8; begin@name@: .incbin \"@object@\"; end@name@: .popsection");
extern "C" const char begin@name@[], end@name@[];
namespace mayfly::guest {
std::string_view bpfObject@name@() { return {begin@name@, end@name@}; }
}
]])
    target_sources(mayfly_guest PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON OBJECT_DEPENDS ${object})
endfunction()

mayfly_guest_bpf(Redirect)
mayfly_guest_bpf(Trace)

# mayfly_guest_archive(NAME ARCHIVE SOURCE) builds an init and packs it as the initramfs ARCHIVE.
function(mayfly_guest_archive name archive source)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name}.root)
    mayfly_program(${name} ${folder} SOURCES ${source} USES mayfly::guest)
    set_target_properties(${name} PROPERTIES OUTPUT_NAME init POSITION_INDEPENDENT_CODE OFF)
    target_link_options(${name} PRIVATE -static -s)
    cmake_path(GET archive PARENT_PATH archiveFolder)
    file(MAKE_DIRECTORY ${archiveFolder})
    add_custom_command(TARGET ${name} POST_BUILD BYPRODUCTS ${archive} WORKING_DIRECTORY ${folder}
        # The same init must give the same archive, since templates are keyed by it.
        COMMAND ${CMAKE_COMMAND} -E make_directory packed
        COMMAND cp init packed/init
        COMMAND touch --date=@0 packed/init
        COMMAND echo init | ${CPIO} --create --quiet --reproducible --format=newc --owner=0:0 --directory=packed --file=${archive})
endfunction()

mayfly_guest_archive(mayfly-guest ${MAYFLY_HELPER_DIR}/guest.cpio main.cpp)

# The payload of a spare's rehearsal.
set(rehearsal ${PROJECT_SOURCE_DIR}/resources/rehearsal)
file(GLOB scripts CONFIGURE_DEPENDS ${rehearsal}/*)
add_custom_command(OUTPUT ${MAYFLY_HELPER_DIR}/rehearsal.erofs DEPENDS ${scripts}
    COMMAND ${CMAKE_COMMAND} -E rm -rf rehearsal
    COMMAND install -D -m 0644 -t rehearsal ${scripts}
    COMMAND chmod 0755 rehearsal
    COMMAND ${MKFS_EROFS} --quiet --all-root -x-1 -T0 ${MAYFLY_HELPER_DIR}/rehearsal.erofs rehearsal)
add_custom_target(rehearsal-drive DEPENDS ${MAYFLY_HELPER_DIR}/rehearsal.erofs)
add_dependencies(mayfly-guest rehearsal-drive)
