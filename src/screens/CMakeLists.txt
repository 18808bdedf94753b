tractrix_layer(screens PUBLIC tractrix_lessons tractrix_view tractrix_run tractrix_platform PRIVATE fmt::fmt)
