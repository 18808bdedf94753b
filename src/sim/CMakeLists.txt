tractrix_layer(sim PUBLIC tractrix::math)
