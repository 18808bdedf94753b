# What `cmake --install` lays out, and the .deb that CPack makes of it.
if(WIN32) # one folder, with the game on top
  set(CMAKE_INSTALL_BINDIR .)
  set(CMAKE_INSTALL_DOCDIR .)
  set(assets_dir assets)
  set(programs_dir .)
  install(PROGRAMS $<TARGET_FILE:tractrix-console> DESTINATION .)
  install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
else()
  set(assets_dir share/tractrix) # platform::find_assets looks here
  set(programs_dir libexec/tractrix) # and sdl::find_program here
endif()

install(TARGETS tractrix)
install(TARGETS ${svg_worker} DESTINATION ${programs_dir})
install(DIRECTORY assets/ DESTINATION ${assets_dir} REGEX "/assets/(audio|mini)$" EXCLUDE)
install(PROGRAMS cmake/translations/translations.py DESTINATION ${assets_dir}/translations)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN "*.sh" EXCLUDE)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
if(WIN32)
  return()
endif()

set(data ${CMAKE_CURRENT_LIST_DIR}/package)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

# The manual links to the example mods and the base's tuning.
file(RELATIVE_PATH assets_from_docs /${CMAKE_INSTALL_DOCDIR} /${assets_dir})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
file(CREATE_LINK ${assets_from_docs} ${PROJECT_BINARY_DIR}/links/assets SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/links/assets DESTINATION ${CMAKE_INSTALL_DOCDIR})

install(FILES ${data}/tractrix.desktop DESTINATION ${share}/applications)
install(FILES ${data}/tractrix.metainfo.xml DESTINATION ${share}/metainfo
        RENAME invalid.tractrix.tractrix.metainfo.xml)
install(FILES assets/base/looks/icon.svg DESTINATION ${share}/icons/hicolor/scalable/apps
        RENAME tractrix.svg)

function(install_gzipped source destination)
  get_filename_component(name ${source} NAME)
  set(gzipped ${PROJECT_BINARY_DIR}/${name}.gz)
  install(CODE "execute_process(COMMAND gzip -9nc \"${source}\" OUTPUT_FILE \"${gzipped}\"
                                COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${gzipped} DESTINATION ${destination})
endfunction()
install_gzipped(${data}/tractrix.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_gzipped(${data}/changelog ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Tractrix authors <nobody@tractrix.invalid>") # dpkg insists on one
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arcade shooter whose ship drags four options on a leash")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Drag the chain through bullets to sweep them up, then plant it to spend them
as homing missiles. Comes with interactive lessons on the game's maths, and
with tools for writing stages in Lua.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-jura, fonts-jetbrains-mono, fonts-dejavu-core, fonts-mplus, fonts-wqy-microhei")
# SDL loads OpenGL if it is there, and draws in software if not.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
