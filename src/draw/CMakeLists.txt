tractrix_layer(draw PUBLIC tractrix::math)
