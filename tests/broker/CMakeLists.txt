if(MAYFLY_SANITIZERS)
    return()
endif()

# One test, so that every file shares one home, one template and one broker.
add_test(NAME broker COMMAND /usr/bin/python3 -B -m pytest -q -rs -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(broker PROPERTIES LABELS broker TIMEOUT 2400 COST 70
    ENVIRONMENT MAYFLY_BUILD=${PROJECT_BINARY_DIR})
