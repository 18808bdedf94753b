tractrix_tests(i18n tractrix_i18n)
