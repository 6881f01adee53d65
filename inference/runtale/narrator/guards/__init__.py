"""What keeps a narration true: constraints on each token, and for a table the verifier."""
