"""Going from a club to the events of its nights."""
