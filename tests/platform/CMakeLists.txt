tractrix_tests(platform tractrix_platform SDL2::SDL2)
