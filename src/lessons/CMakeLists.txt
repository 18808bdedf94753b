tractrix_layer(lessons PUBLIC tractrix_draw tractrix_input tractrix_i18n PRIVATE tractrix_run fmt::fmt)
