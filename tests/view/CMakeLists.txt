tractrix_tests(view tractrix_view)
