mayfly_library(cli
    SOURCES Alerts.cpp Artifacts.cpp Cancel.cpp Command.cpp Commands.cpp Doctor.cpp Engine.cpp Evidence.cpp Init.cpp
            Interrupt.cpp Output.cpp Policy.cpp Quarantine.cpp Run.cpp Runs.cpp Selftest.cpp Show.cpp TerminalFilter.cpp
    USES mayfly::selftest mayfly::setup
    PRIVATE CLI11::CLI11)
