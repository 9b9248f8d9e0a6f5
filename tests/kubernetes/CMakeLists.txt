if(MAYFLY_SANITIZERS)
    return()
endif()

# One test, since all the cases share a cluster and an image.
add_test(NAME kubernetes COMMAND /usr/bin/python3 -B -m pytest -q -rs -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(kubernetes PROPERTIES LABELS kubernetes TIMEOUT 2400 COST 170
    ENVIRONMENT MAYFLY_BUILD=${PROJECT_BINARY_DIR} SKIP_REGULAR_EXPRESSION "SKIPPED .* no cluster can start here")
