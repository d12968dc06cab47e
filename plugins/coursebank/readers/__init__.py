"""One module for each source format, and the folder walk that assembles a course from them."""
