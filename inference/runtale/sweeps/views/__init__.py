"""What is computed from a fitted sweep, a file for each view. `render.views` draws them."""
