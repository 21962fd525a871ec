"""The review of a game, and of many. Only `turn` and `game` load the engine."""
