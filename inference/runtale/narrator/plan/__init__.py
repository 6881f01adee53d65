"""What a narration will say: a few typed facts, with every number and name already worded."""
