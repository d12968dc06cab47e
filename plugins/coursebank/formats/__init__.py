"""One folder for each file format, and the registry that lists them."""
