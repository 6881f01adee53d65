"""Scores narrations against references and against their tables."""
