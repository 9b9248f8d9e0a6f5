mayfly_library(agent
    USES mayfly::api mayfly::mcp)
