"""Reads a hyperparameter sweep and explains it with an Explainable Boosting Machine."""
