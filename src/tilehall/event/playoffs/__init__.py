"""Playoffs: a knockout among a division's leaders, which decides their places."""
