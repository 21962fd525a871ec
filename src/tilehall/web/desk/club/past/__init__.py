"""Adding files to a club, and correcting its games."""
