"""JSON routes and page routes: two thin faces over the same calls."""
