"""Source text to HTML, for pages and downloads alike."""
