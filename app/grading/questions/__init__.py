"""The kinds of question. Each states itself, has a key, and marks its answers."""
