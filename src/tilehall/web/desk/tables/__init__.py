"""Each division's own tables."""
