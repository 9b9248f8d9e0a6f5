mayfly_library(mcp
    USES mayfly::evidence mayfly::layer mayfly::payload
    PRIVATE SQLiteCpp)
