mayfly_library(lifecycle
    SOURCES Admission.cpp Alarm.cpp ArtifactIntake.cpp Attestation.cpp Authorization.cpp Conclusion.cpp Custody.cpp
            Execution.cpp Holds.cpp Journal.cpp Packing.cpp Recovery.cpp Run.cpp RunFeed.cpp Spool.cpp Transitions.cpp
    USES mayfly::evidence mayfly::image mayfly::payload mayfly::verifier mayfly::worker
    PRIVATE spdlog::spdlog)
