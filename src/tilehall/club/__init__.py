"""A club: its members, nights, seasons, ratings and records."""
