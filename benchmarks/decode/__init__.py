"""Times Runtale against stock decoders. `docs/decoding-speed.md` has the method."""
