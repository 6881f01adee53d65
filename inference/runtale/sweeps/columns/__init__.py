"""Which column of a sweep is a setting, an outcome or bookkeeping."""
