tractrix_layer(sim PUBLIC tractrix::math)
# Lets the loops in bullet_store.cpp use vector instructions. Neither flag changes any result.
target_compile_options(tractrix_sim PRIVATE -fopenmp-simd -fno-trapping-math)
