tractrix_layer(i18n PUBLIC tractrix_po)
