"""Puts a table of scores into words, and checks the words against the table."""
