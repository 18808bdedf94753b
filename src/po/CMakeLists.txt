tractrix_layer(po PUBLIC tractrix_files)
