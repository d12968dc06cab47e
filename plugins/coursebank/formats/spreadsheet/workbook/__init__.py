"""Excel and OpenDocument workbooks as sheets of text."""
