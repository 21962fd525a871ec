"""Who can still win which prize, how likely that is, and what they need."""
