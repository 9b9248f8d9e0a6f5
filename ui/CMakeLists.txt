mayfly_library(ui
    SOURCES Banner.cpp Controls.cpp FactSheet.cpp OutputBacklog.cpp OutputView.cpp Placard.cpp RunForm.cpp RunPage.cpp
            RunSession.cpp SetupPage.cpp StageStrip.cpp Survey.cpp Task.cpp Theme.cpp
    USES mayfly::setup Qt6::Widgets
    PRIVATE Qt6::Svg)
set_target_properties(mayfly_ui PROPERTIES AUTOMOC ON)
# Bytes become a QString only by a conversion that is written out, which for a tool's bytes is `shown`.
target_compile_definitions(mayfly_ui PUBLIC QT_RESTRICTED_CAST_FROM_ASCII)
mayfly_embed(mayfly_ui iconFiles ${PROJECT_SOURCE_DIR}/resources/icons)
