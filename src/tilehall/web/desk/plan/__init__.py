"""The plan by round."""
