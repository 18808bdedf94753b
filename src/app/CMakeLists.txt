tractrix_layer(app PUBLIC tractrix_screens tractrix_tools tractrix_platform PRIVATE CLI11::CLI11)
target_compile_definitions(tractrix_app PRIVATE TRACTRIX_VERSION="${PROJECT_VERSION}")
# CLI11 takes longer to compile than any layer, so all the files that use it are compiled as one.
file(GLOB command_files CONFIGURE_DEPENDS command_line.cpp commands/*.cpp)
set_source_files_properties(${command_files} PROPERTIES UNITY_GROUP commands)
set_target_properties(tractrix_app PROPERTIES UNITY_BUILD_MODE GROUP)
# <windows.h> makes macros of ordinary words, which a unity build would spread.
set_source_files_properties(windows_console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(tractrix main.cpp)
target_link_libraries(tractrix PRIVATE tractrix_app)
if(WIN32)
  include(${PROJECT_SOURCE_DIR}/cmake/windows/programs.cmake)
elseif(EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/cmake/web/program.cmake)
endif()
