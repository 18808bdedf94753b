cmake_minimum_required(VERSION 3.22)
project(walk_the_dog LANGUAGES CXX)

find_package(tractrix REQUIRED)
add_executable(walk_the_dog main.cpp)
target_link_libraries(walk_the_dog PRIVATE tractrix::math)
