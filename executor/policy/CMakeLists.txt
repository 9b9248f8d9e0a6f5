mayfly_library(policy
    SOURCES Description.cpp Policy.cpp PolicyFolder.cpp Starters.cpp VerifiedPolicy.cpp
    USES mayfly::records mayfly::trust)
mayfly_embed(mayfly_policy starterPolicyFiles ${PROJECT_SOURCE_DIR}/resources/policies)
