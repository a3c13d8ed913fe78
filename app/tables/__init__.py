"""Tables as people save them, read into data. Uses the learning package."""
