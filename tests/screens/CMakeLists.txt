tractrix_tests(screens tractrix_screens SDL2::SDL2)
