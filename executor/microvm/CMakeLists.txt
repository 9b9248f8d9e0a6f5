mayfly_library(microvm
    USES mayfly::link mayfly::supervisor
    PRIVATE pugixml::pugixml spdlog::spdlog)
pkg_get_variable(libvirtFolder libvirt libdir)
set_source_files_properties(Host.cpp PROPERTIES COMPILE_DEFINITIONS MAYFLY_LIBVIRT="${libvirtFolder}/libvirt.so.0")
