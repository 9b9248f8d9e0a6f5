set(installer ${PROJECT_SOURCE_DIR}/installer)
set(manuals ${PROJECT_BINARY_DIR}/man)

# The commands in mayfly(1) come from the program, so that the two cannot differ.
configure_file(${installer}/man/mayfly.1.in ${manuals}/mayfly.1.in @ONLY)
configure_file(${installer}/man/mayfly-console.1.in ${manuals}/mayfly-console.1 @ONLY)
add_custom_command(OUTPUT ${manuals}/mayfly.1 DEPENDS mayfly ${manuals}/mayfly.1.in WORKING_DIRECTORY ${manuals} VERBATIM
    COMMAND mayfly manual > commands.roff
    COMMAND sed "/^.SH COMMANDS/r commands.roff" mayfly.1.in > mayfly.1)
add_custom_target(manual-pages ALL DEPENDS ${manuals}/mayfly.1)

# Not GNUInstallDirs: the programs look for their helpers in ../libexec/mayfly, wherever the prefix is moved.
install(TARGETS mayfly mayfly-console DESTINATION bin)
install(TARGETS mayfly-engine mayfly-gateway mayfly-runner mayfly-supervisor mayfly-verifier mayfly-worker DESTINATION libexec/mayfly)
install(FILES ${MAYFLY_HELPER_DIR}/guest.cpio ${MAYFLY_HELPER_DIR}/rehearsal.erofs DESTINATION libexec/mayfly)

install(FILES ${manuals}/mayfly.1 ${manuals}/mayfly-console.1 DESTINATION share/man/man1)
install(FILES ${installer}/completion/mayfly.bash DESTINATION share/bash-completion/completions RENAME mayfly)
install(FILES ${installer}/completion/mayfly.zsh DESTINATION share/zsh/site-functions RENAME _mayfly)

install(FILES ${installer}/desktop/mayfly-console.desktop DESTINATION share/applications)
install(FILES ${installer}/desktop/mayfly.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${installer}/desktop/application-x-mayfly-bundle.svg DESTINATION share/icons/hicolor/scalable/mimetypes)
install(FILES ${installer}/desktop/mayfly.xml DESTINATION share/mime/packages)
install(FILES ${installer}/desktop/org.mayfly.console.metainfo.xml DESTINATION share/metainfo)

install(FILES README.md DESTINATION share/doc/mayfly)
install(DIRECTORY docs DESTINATION share/doc/mayfly FILES_MATCHING PATTERN *.md PATTERN *.png)
install(DIRECTORY resources/samples/ DESTINATION share/doc/mayfly/examples PATTERN __pycache__ EXCLUDE)
install(DIRECTORY ${installer}/kubernetes DESTINATION share/doc/mayfly)
