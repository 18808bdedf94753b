# One program with one file a benchmark. ctest does not run it: timings belong to a quiet machine.
if(NOT TARGET bulletml_reference)
  return()
endif()
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tractrix-bench ${sources})
target_link_libraries(tractrix-bench PRIVATE tractrix_run tractrix_pilot tractrix_bulletml bulletml_reference)
target_compile_options(tractrix-bench PRIVATE -fopenmp-simd $<$<CONFIG:Release>:-O2>)
target_compile_definitions(tractrix-bench PRIVATE
  TRACTRIX_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  TRACTRIX_BINARY_DIR="${PROJECT_BINARY_DIR}")

# Those that draw start an X server of their own, as the end-to-end tests do.
target_sources(tractrix-bench PRIVATE ../end_to_end/desktop.cpp ../end_to_end/process.cpp)
target_link_libraries(tractrix-bench PRIVATE tractrix_app SDL2::SDL2 fmt::fmt)
target_compile_options(tractrix-bench PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>)
