"""Items to pair with their partners."""
