mayfly_widgets(ui
    USES mayfly::dossier mayfly::selftest mayfly::terminal Qt6::Widgets
    PRIVATE Qt6::Charts Qt6::Svg)
# Bytes become a QString only by a conversion that is written out, which for a tool's bytes is `shown`.
target_compile_definitions(mayfly_ui PUBLIC QT_RESTRICTED_CAST_FROM_ASCII)
mayfly_embed(mayfly_ui iconFiles ${PROJECT_SOURCE_DIR}/resources/icons)
mayfly_embed(mayfly_ui sampleFiles ${PROJECT_SOURCE_DIR}/resources/samples)
mayfly_embed(mayfly_ui demonstrationFiles ${PROJECT_SOURCE_DIR}/resources/demonstrations)
target_link_libraries(mayfly_ui INTERFACE mayfly_translations $<TARGET_OBJECTS:mayfly_translations>)
