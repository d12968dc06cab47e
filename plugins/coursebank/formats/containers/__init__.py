"""What the readers of zips and XML from other programs share."""
