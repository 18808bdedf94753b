tractrix_layer(lessons PUBLIC tractrix_draw tractrix_input PRIVATE tractrix_run fmt::fmt)
