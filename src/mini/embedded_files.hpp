// Files that are compiled into the program, so that it works wherever it is put.
// CMakeLists.txt says which ones, and writes the function's body.

#pragma once

#include <string>

/// What is in a file, such as "assets/mini/spark.svg". It is empty if that file was not embedded.
std::string embedded_file(const std::string& path);
