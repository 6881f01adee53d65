"""Fine-tunes the narrator."""
