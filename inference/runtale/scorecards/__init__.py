"""Reads the results of a classifier, rates them and finds what matters in them."""
