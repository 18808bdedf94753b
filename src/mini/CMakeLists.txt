# What the game needs; its test needs the same.
add_library(tractrix_mini_needs INTERFACE)
target_link_libraries(tractrix_mini_needs INTERFACE
  tractrix::math SDL2::SDL2 SDL2_image::SDL2_image)
target_compile_definitions(tractrix_mini_needs INTERFACE TRACTRIX_ROOT="${PROJECT_SOURCE_DIR}/")

add_executable(tractrix-mini main.cpp)
target_link_libraries(tractrix-mini PRIVATE tractrix_mini_needs)
