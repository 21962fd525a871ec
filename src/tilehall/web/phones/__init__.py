"""Pages for the hall: a player's own, the tools for a table, and what anyone may see."""
