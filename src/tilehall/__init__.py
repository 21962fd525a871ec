"""Run a Scrabble tournament from one laptop, with no internet."""
