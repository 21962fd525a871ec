"""What a club's secretary does."""
