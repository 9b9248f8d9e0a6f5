if(MAYFLY_SANITIZERS)
    return()
endif()

set(testLib ${PROJECT_BINARY_DIR}/test-lib)

add_library(faults MODULE Faults.cpp)
set_target_properties(faults PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${testLib})
mayfly_guest_archive(rogue-guest ${testLib}/rogue-guest.cpio RogueGuest.cpp)

file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    string(REPLACE "test_" "vm." name ${name})
    add_test(NAME ${name} COMMAND /usr/bin/python3 -B -m pytest -q -rs -p no:cacheprovider ${suite})
    set_tests_properties(${name} PROPERTIES LABELS vm TIMEOUT 2400 COST 30
        ENVIRONMENT MAYFLY_BUILD=${PROJECT_BINARY_DIR})
endforeach()
# The costliest start first, so that no core is idle at the end. A cost is in rough seconds.
set_tests_properties(vm.prepare PROPERTIES COST 240)
set_tests_properties(vm.crashes vm.selftest vm.spares PROPERTIES COST 160)
set_tests_properties(vm.images vm.mcp vm.setup PROPERTIES COST 110)
set_tests_properties(vm.admission vm.evidence vm.isolation vm.keys vm.network vm.running PROPERTIES COST 70)
