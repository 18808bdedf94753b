# Installs tractrix::math, then builds and runs a project that knows nothing of this source tree.
file(REMOVE_RECURSE ${SCRATCH})
set(must_work COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --component math
                        --prefix ${SCRATCH}/prefix ${must_work})
execute_process(COMMAND ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/outside -B ${SCRATCH}/build
                        -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
                        -DCMAKE_PREFIX_PATH=${SCRATCH}/prefix -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
                        ${must_work})
execute_process(COMMAND ${CMAKE_COMMAND} --build ${SCRATCH}/build ${must_work})

execute_process(COMMAND ${SCRATCH}/build/walk_the_dog OUTPUT_VARIABLE printed ${must_work})
if(NOT printed MATCHES "^the dog is at \\(40, 0\\)")
  message(FATAL_ERROR "The outside project printed: ${printed}")
endif()

file(READ ${SCRATCH}/build/compile_commands.json commands)
if(NOT commands MATCHES "-ffp-contract=off")
  message(FATAL_ERROR "The package did not pass -ffp-contract=off on to its user")
endif()
