"""An expression, equation or inequality to type."""
