tractrix_layer(draw PUBLIC tractrix::math PRIVATE tractrix_files PkgConfig::utf8proc unistring)
