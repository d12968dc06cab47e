"""Reads QTI 1.2, 2 and 3. Each item becomes plain data in the shape of a YAML question."""
