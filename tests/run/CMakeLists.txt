tractrix_tests(run tractrix_run tractrix_pilot)
