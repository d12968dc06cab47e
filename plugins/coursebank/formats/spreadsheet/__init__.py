"""Questions in a table: CSV, TSV, Blackboard's upload file, and Excel and OpenDocument workbooks."""
