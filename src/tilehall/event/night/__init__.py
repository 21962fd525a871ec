"""A club night, which has no rounds: whoever is free plays whoever else is free."""
