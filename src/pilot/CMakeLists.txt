tractrix_layer(pilot PUBLIC tractrix_sim)
