# The SVG worker is one program that can be built on either of two libraries. The game needs only
# one of the two, and its tests compare them.
find_package(Threads REQUIRED)
add_library(tractrix_svg STATIC limits.cpp tidy.cpp)
target_include_directories(tractrix_svg PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tractrix_svg PUBLIC pugixml::pugixml Threads::Threads)
set_target_properties(tractrix_svg PROPERTIES UNITY_BUILD OFF) # It may include <windows.h>.

if(EMSCRIPTEN) # The browser draws SVG itself, and needs only tidy.cpp.
  return()
endif()

function(svg_worker library)
  add_executable(tractrix-${library} EXCLUDE_FROM_ALL main.cpp with_${library}.cpp)
  target_link_libraries(tractrix-${library} PRIVATE tractrix_svg ${ARGN})
endfunction()

# A sanitizer reserves terabytes of addresses, which the worker's limit on memory would refuse.
if(TRACTRIX_SANITIZE)
  add_compile_options(-fno-sanitize=all)
  add_link_options(-fno-sanitize=all)
  target_compile_options(tractrix_svg PRIVATE -fno-sanitize=all)
endif()

svg_worker(nanosvg SDL2_image::SDL2_image SDL2::SDL2)
if(TRACTRIX_LIBRSVG)
  svg_worker(librsvg PkgConfig::librsvg)
endif()
set_target_properties(${svg_worker} PROPERTIES EXCLUDE_FROM_ALL OFF)
