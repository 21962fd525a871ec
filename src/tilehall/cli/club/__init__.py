"""The commands on a club. Each module adds its own to the group."""

from tilehall.cli.club import games, members, past, publishing, settings, showing
from tilehall.cli.club.group import commands

__all__ = ["commands", "games", "members", "past", "publishing", "settings", "showing"]
