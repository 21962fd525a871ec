"""A club's website, paper and spreadsheets."""
