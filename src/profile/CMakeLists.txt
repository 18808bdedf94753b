tractrix_layer(profile
  PUBLIC tractrix_sim tractrix_draw tractrix_files
  PRIVATE tomlplusplus::tomlplusplus)
