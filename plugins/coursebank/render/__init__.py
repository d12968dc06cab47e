"""A question, card or lesson as HTML, with the assets that it needs."""
