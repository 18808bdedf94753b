tractrix_layer(replay PUBLIC tractrix_run)
