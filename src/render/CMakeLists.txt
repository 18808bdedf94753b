tractrix_layer(render
  PUBLIC tractrix_draw tractrix_content tractrix_sdl
  PRIVATE SDL2::SDL2 SDL2_image::SDL2_image PkgConfig::text PkgConfig::utf8proc)
target_compile_definitions(tractrix_render PRIVATE TRACTRIX_LIBRSVG=$<BOOL:${TRACTRIX_LIBRSVG}>)
if(EMSCRIPTEN)
  target_link_libraries(tractrix_render PRIVATE tractrix_svg)
else()
  add_dependencies(tractrix_render ${svg_worker})
endif()
# <windows.h> makes macros of ordinary words, which a unity build would spread.
set_source_files_properties(image/child_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Loops marked `omp simd` are vectorised. This needs no OpenMP library.
target_compile_options(tractrix_render PRIVATE -fopenmp-simd $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>)
