"""One folder for each kind of input that a question can have, and the registry that lists them."""
