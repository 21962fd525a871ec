"""Who plays whom. `draw.py` is the way in."""
