tractrix_layer(lessons PUBLIC tractrix_draw tractrix_input tractrix_i18n fmt::fmt PRIVATE tractrix_run)
