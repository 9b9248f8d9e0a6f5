mayfly_library(transport
    USES mayfly::base OpenSSL::SSL
    PRIVATE Boost::headers)
# Beast is slow to compile.
set_source_files_properties(HttpReader.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
