tractrix_tests(lessons tractrix_lessons tractrix_screens tractrix_render SDL2::SDL2 fmt::fmt)
