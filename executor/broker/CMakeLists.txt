mayfly_library(broker
    USES mayfly::api mayfly::transport)
mayfly_embed(mayfly_broker brokerSchemaFiles ${PROJECT_SOURCE_DIR}/resources/schemas)
