"""Models that run here, on ONNX Runtime."""
