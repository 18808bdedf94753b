find_package(Threads REQUIRED)
tractrix_layer(tools PUBLIC tractrix_run tractrix_pilot PRIVATE tractrix_platform tractrix_view)
target_link_libraries(tractrix_tools PRIVATE Threads::Threads)
