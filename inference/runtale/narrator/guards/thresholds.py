"""The shares at which words begin or cease to be true of a score.

The verifier judges sentences by them, and an exported narrator's n-grams are filed by them.
"""

HALF = 0.5
UNDER_HALF, OVER_HALF = 0.4999, 0.5001
ABOUT_HALF_FROM, ABOUT_HALF_TO = 0.41, 0.59
NEAR_HALF_FROM, NEAR_HALF_TO = 0.33, 0.67  # beyond these, "more than half" is true but misleads
ALMOST_NONE_TO, ALMOST_ALL_FROM = 0.1, 0.9
SOME_FROM = 0.02
FEW_TO = 0.26
CLEARLY_MANY_FROM, MERELY_MANY_TO = 0.3, 0.76
CHANCE_TO = 0.54  # of an AUC
VERY_HIGH_FROM = 0.85
