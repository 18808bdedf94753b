tractrix_layer(platform
  PUBLIC tractrix_draw tractrix_content
  PRIVATE SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf fmt::fmt)

if(TRACTRIX_SANITIZE)
  add_library(third_party_leaks OBJECT ${PROJECT_SOURCE_DIR}/cmake/third_party_leaks.cpp)
  target_link_libraries(tractrix_platform INTERFACE $<TARGET_OBJECTS:third_party_leaks>)
  add_dependencies(tractrix_platform third_party_leaks)
endif()
# <windows.h> makes macros of ordinary words, which a unity build would spread.
set_source_files_properties(shift_shortcuts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The game looks for its assets beside its executable. Where links are not allowed, copy them.
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets
       RESULT link_error SYMBOLIC)
  if(link_error)
    file(COPY ${PROJECT_SOURCE_DIR}/assets DESTINATION ${PROJECT_BINARY_DIR})
  endif()
endif()
