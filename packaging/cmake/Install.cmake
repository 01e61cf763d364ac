# The programs find lib/ and share/ from their own place, so these names are fixed, and the tree can be moved.

set(programs fedclimask fedclimask-workbench fedclimask-pdf fedclimask-pages fedclimask-parquet fedclimask-device-check)
set(modules fedclimask_engine fedclimask_tagger)
set_target_properties(${programs} ${modules} PROPERTIES INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/../lib
  INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs} ${modules} RUNTIME DESTINATION bin LIBRARY DESTINATION lib)

# With its credits, and the sources that `vocabulary import` adds a user's terms to.
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/fedclimask DESTINATION share)
install(FILES LICENSE README.md CHANGELOG.md CONTRIBUTING.md SECURITY.md DESTINATION share/doc/fedclimask)
install(DIRECTORY docs DESTINATION share/doc/fedclimask)

install(FILES packaging/desktop/fedclimask-workbench.desktop DESTINATION share/applications)
install(FILES packaging/desktop/fedclimask-workbench.metainfo.xml DESTINATION share/metainfo)
install(FILES packaging/desktop/fedclimask.xml DESTINATION share/mime/packages)
install(FILES resources/theme/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME fedclimask-workbench.svg)
install(FILES packaging/desktop/fedclimask.1 packaging/desktop/fedclimask-workbench.1 DESTINATION share/man/man1)
install(DIRECTORY packaging/systemd DESTINATION share/fedclimask)
