tractrix_layer(run PUBLIC tractrix_script)
