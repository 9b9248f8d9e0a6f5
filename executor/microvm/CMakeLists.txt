mayfly_library(microvm
    SOURCES DomainXml.cpp GuestLink.cpp Host.cpp HostCache.cpp HostTeardown.cpp Inspection.cpp Machine.cpp MicroVm.cpp
            MicroVmProvider.cpp Scratch.cpp TemplateCache.cpp
    USES mayfly::lifecycle mayfly::supervisor
    PRIVATE pugixml::pugixml spdlog::spdlog)
pkg_get_variable(libvirtFolder libvirt libdir)
set_source_files_properties(Host.cpp PROPERTIES COMPILE_DEFINITIONS MAYFLY_LIBVIRT="${libvirtFolder}/libvirt.so.0")
