"""What the lessons compute. Uses the learning package."""
