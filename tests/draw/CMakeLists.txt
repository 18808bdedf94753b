tractrix_tests(draw tractrix_draw)
