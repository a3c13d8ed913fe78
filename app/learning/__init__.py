"""The mathematics: rules, runs and data. Knows no web, database or file."""
