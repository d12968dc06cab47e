"""QTI 1.2, as Canvas imports it."""
