"""The desk on a night: who is here, who is playing, and seating whoever is free."""
