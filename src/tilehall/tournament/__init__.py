"""A tournament: the facts of the day, and all that follows from them. Pure."""
