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
    set_tests_properties(${name} PROPERTIES LABELS vm TIMEOUT 2400 ENVIRONMENT MAYFLY_BUILD=${PROJECT_BINARY_DIR})
endforeach()
# The longest go first.
set_tests_properties(vm.crashes vm.prepare vm.selftest vm.spares PROPERTIES COST 1000)
