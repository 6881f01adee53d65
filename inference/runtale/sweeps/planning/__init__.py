"""The next sweep: a space, a list of runs, and code for both."""
