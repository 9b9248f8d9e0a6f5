mayfly_widgets(policy-editor USES mayfly::ui)
