mayfly_library(jail
    SOURCES Cgroup.cpp Inside.cpp Jail.cpp JailCommand.cpp JailMarker.cpp Lease.cpp
    USES mayfly::wire)
