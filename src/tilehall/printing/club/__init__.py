"""A club's website and paper. The desk shares these templates."""
