mayfly_library(cli
    SOURCES Alerts.cpp Artifacts.cpp Cancel.cpp Command.cpp Commands.cpp Doctor.cpp Engine.cpp Evidence.cpp Init.cpp
            Interrupt.cpp Output.cpp Policy.cpp Quarantine.cpp Run.cpp Runs.cpp Show.cpp TerminalFilter.cpp
    USES mayfly::setup
    PRIVATE CLI11::CLI11)
