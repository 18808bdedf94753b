cmake_minimum_required(VERSION 3.22)
project(walk_the_dog LANGUAGES CXX)

find_package(tractrix 0.1 REQUIRED) # What asks for an earlier release must find this one too.

find_package(tractrix REQUIRED)
add_executable(walk_the_dog main.cpp)
target_link_libraries(walk_the_dog PRIVATE tractrix::math)
