"""Explains ML experiments: which hyperparameters mattered, and how good a classifier is."""
