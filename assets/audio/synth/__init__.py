"""A small synthesiser: signals, instruments, notation, a mixer and meters."""
