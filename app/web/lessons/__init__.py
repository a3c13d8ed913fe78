"""The lesson pages and the embed view."""
