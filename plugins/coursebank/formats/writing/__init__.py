"""What the writers of downloads share."""
