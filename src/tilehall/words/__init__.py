"""Word lists, and the way that an event or a game judges by one."""
