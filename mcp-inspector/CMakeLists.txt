mayfly_widgets(mcp-inspector
    USES mayfly::ui)
