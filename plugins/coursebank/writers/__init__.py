"""One module for each download format."""
