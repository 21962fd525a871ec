"""The members' list, and each member's page."""
