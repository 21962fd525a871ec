"""The chances page."""
