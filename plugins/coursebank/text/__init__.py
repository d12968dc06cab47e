"""Source text to HTML, for the site and the writers alike."""
