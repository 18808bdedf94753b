tractrix_tests(app tractrix_app SDL2::SDL2)
