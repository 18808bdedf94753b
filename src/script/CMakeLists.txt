tractrix_layer(script PUBLIC tractrix_bulletml PRIVATE PkgConfig::lua)
