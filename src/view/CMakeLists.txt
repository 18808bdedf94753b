tractrix_layer(view PUBLIC tractrix_sim tractrix_content tractrix_draw tractrix_input
                            tractrix_i18n)
