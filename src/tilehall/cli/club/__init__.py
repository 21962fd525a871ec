"""The commands on a club. Each module adds its own to the group."""

from tilehall.cli.club import members, publishing, settings, showing
from tilehall.cli.club.group import commands

__all__ = ["commands", "members", "publishing", "settings", "showing"]
