# Writes embedded_file(), in which each image is a string. An SVG image is text.
file(GLOB images CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/assets/mini/*.svg ${PROJECT_SOURCE_DIR}/assets/base/looks/*.svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${images})
set(cases "")
foreach(image IN LISTS images)
  file(READ ${image} text)
  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${image})
  string(APPEND cases "if (path == \"${path}\") return R\"file(${text})file\";\n")
endforeach()
set(embedded ${PROJECT_BINARY_DIR}/embedded_files.cpp)
file(CONFIGURE OUTPUT ${embedded} @ONLY CONTENT [[
#include "mini/embedded_files.hpp"
std::string embedded_file(const std::string& path) {
@cases@
return "";
}
]])

# What the game needs; its test needs the same.
add_library(tractrix_mini_needs STATIC ${embedded})
set_target_properties(tractrix_mini_needs PROPERTIES UNITY_BUILD OFF)
target_link_libraries(tractrix_mini_needs PUBLIC tractrix::math SDL2::SDL2 SDL2_image::SDL2_image)

add_executable(tractrix-mini main.cpp)
target_link_libraries(tractrix-mini PRIVATE tractrix_mini_needs)
