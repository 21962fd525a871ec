"""A club's name, its table's rule and its seasons."""
