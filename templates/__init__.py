"""Jinja2 templates, found through importlib.resources."""
