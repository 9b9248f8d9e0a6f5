mayfly_widgets(evidence-viewer USES mayfly::ui)
