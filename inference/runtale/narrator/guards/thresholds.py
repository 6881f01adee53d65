"""The shares at which words begin or cease to be true of a score."""

HALF = 0.5
UNDER_HALF, OVER_HALF = 0.4999, 0.5001
ABOUT_HALF_FROM, ABOUT_HALF_TO = 0.41, 0.59
ALMOST_NONE_TO, ALMOST_ALL_FROM = 0.1, 0.9
SOME_FROM = 0.02
FEW_TO = 0.26
CHANCE_TO = 0.54  # of an AUC
VERY_HIGH_FROM = 0.85
