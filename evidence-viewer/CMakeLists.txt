mayfly_widgets(evidence-viewer USES mayfly::bundle mayfly::report mayfly::ui)
