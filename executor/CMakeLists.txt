# Each folder may use only those above it.
foreach(folder IN ITEMS base trust transport records wire jail terminal policy secrets image payload layer behaviour evidence mcp dossier bundle report kubernetes guest runner worker supervisor verifier gateway lifecycle api broker agent network link microvm pod engine imaging setup preparation selftest)
    add_subdirectory(${folder})
endforeach()

# These loop over a tool's bytes. The rest wait for the kernel or a library, and build in half the time at -O1.
if(NOT MAYFLY_SANITIZERS)
    foreach(name IN ITEMS base wire terminal behaviour guest guest_shared)
        target_compile_options(mayfly_${name} PRIVATE $<$<CONFIG:Release>:-O2>)
    endforeach()
endif()
