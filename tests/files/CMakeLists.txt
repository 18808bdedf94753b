tractrix_tests(files tractrix_files)
