"""Opening a table, sitting down, dealing, leaving and ending."""
