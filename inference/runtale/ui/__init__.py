"""The Gradio app. `server.serve` starts it."""
