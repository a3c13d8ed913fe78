"""Exercises, marking and platform formats. Uses the learning package."""
