#include "app/command_line.hpp"

int main(int argc, char** argv) { return tractrix::app::run_command_line(argc, argv); }
