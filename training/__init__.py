"""Produces the models: the fitted studies and the narrator."""
