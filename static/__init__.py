"""Style sheets and scripts, found through importlib.resources."""
