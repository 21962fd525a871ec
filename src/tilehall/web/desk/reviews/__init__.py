"""The review of all of an event's games."""
