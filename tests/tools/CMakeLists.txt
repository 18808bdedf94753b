tractrix_tests(tools tractrix_tools)
