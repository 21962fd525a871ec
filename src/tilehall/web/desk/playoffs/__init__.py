"""The playoff page."""
