tractrix_tests(lessons tractrix_lessons fmt::fmt)
