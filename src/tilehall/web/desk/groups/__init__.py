"""The page for age groups."""
