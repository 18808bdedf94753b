tractrix_layer(platform
  PUBLIC tractrix_draw tractrix_content
  PRIVATE SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf fmt::fmt)

# The game looks for its assets beside its executable. Where links are not allowed, copy them.
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets
       RESULT link_error SYMBOLIC)
  if(link_error)
    file(COPY ${PROJECT_SOURCE_DIR}/assets DESTINATION ${PROJECT_BINARY_DIR})
  endif()
endif()
