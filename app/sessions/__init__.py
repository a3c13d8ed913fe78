"""The session as a value, and its store. Uses the learning package."""
