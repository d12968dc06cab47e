"""Our own banks, in YAML and JSON."""
