"""Converts a trained narrator to ONNX, and publishes it."""
