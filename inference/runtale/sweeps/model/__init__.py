"""The search space, the model that is fitted over it, and how far that can be trusted."""
