"""Compiles a learner's exercise, runs it, and says what is wrong with it."""
