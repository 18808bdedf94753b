tractrix_layer(platform
  PUBLIC tractrix_render tractrix_input
  PRIVATE tractrix_i18n SDL2::SDL2 SDL2_mixer::SDL2_mixer)

# <windows.h> makes macros of ordinary words, which a unity build would spread.
set_source_files_properties(input/sticky_keys_guard.cpp graphics_driver.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
