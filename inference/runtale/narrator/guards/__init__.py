"""What keeps a narration true: constraints on each token, the verifier, and sentences by rule."""
