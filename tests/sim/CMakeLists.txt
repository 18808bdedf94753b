tractrix_tests(sim tractrix_content)
