mayfly_library(policy
    USES mayfly::records mayfly::trust)
mayfly_embed(mayfly_policy starterPolicyFiles ${PROJECT_SOURCE_DIR}/resources/policies)
