tractrix_layer(script PUBLIC tractrix_content PRIVATE PkgConfig::lua)
