tractrix_layer(pilot PUBLIC tractrix_sim)
# Lets the compiler choose between two numbers without a branch. It changes no result.
target_compile_options(tractrix_pilot PRIVATE -fno-trapping-math)
