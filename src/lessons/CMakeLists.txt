tractrix_layer(lessons PUBLIC tractrix_draw PRIVATE fmt::fmt)
