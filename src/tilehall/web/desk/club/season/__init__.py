"""A season's table and records."""
