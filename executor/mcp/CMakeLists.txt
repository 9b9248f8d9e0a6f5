mayfly_library(mcp
    USES mayfly::evidence mayfly::payload
    PRIVATE SQLiteCpp)
