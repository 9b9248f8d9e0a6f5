mayfly_library(report
    USES mayfly::dossier
    PRIVATE mayfly::behaviour mayfly::terminal pugixml::pugixml)
mayfly_embed(mayfly_report reportFiles ${PROJECT_SOURCE_DIR}/resources/report)
