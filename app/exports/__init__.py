"""A run on its way out: tables, a file that imports again, and Python."""
