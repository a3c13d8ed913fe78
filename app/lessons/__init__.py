"""The lessons. Each `lesson_NN_name.py` is one, and `catalogue` finds them by that name."""
