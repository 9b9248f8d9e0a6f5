mayfly_widgets(monitor
    USES mayfly::ui
    PRIVATE Qt6::DBus)
