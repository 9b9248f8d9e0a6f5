mayfly_library(preparation
    USES mayfly::setup
    PRIVATE mayfly::worker)
mayfly_embed(mayfly_preparation preparationFiles ${PROJECT_SOURCE_DIR}/resources/preparation)
