mayfly_widgets(policy-editor USES mayfly::secrets mayfly::ui)
