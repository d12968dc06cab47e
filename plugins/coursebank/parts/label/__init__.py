"""Places on an image to name."""
