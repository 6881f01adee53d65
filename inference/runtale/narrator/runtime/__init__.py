"""Runs an exported narrator on ONNX Runtime: its files, the forward pass and the search."""
