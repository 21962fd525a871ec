"""A club's pages at the desk."""
