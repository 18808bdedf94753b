tractrix_layer(app PUBLIC tractrix_screens tractrix_tools PRIVATE CLI11::CLI11 fmt::fmt)
target_compile_definitions(tractrix_app PRIVATE TRACTRIX_VERSION="${PROJECT_VERSION}")

add_executable(tractrix main.cpp)
target_link_libraries(tractrix PRIVATE tractrix_app)
