# Each folder may use only those above it.
foreach(folder IN ITEMS base trust records wire jail terminal policy secrets image payload layer behaviour evidence mcp dossier bundle report worker supervisor guest verifier gateway lifecycle api agent network microvm engine imaging setup preparation selftest)
    add_subdirectory(${folder})
endforeach()
