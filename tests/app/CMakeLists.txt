tractrix_tests(app tractrix_app)
