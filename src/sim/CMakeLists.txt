tractrix_layer(sim PUBLIC tractrix::math)
# Lets the loop in bullet_loop.cpp use vector instructions. Neither flag changes any result.
target_compile_options(tractrix_sim PRIVATE -fopenmp-simd -fno-trapping-math)
