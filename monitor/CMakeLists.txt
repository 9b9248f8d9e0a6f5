mayfly_widgets(monitor USES mayfly::ui)
