"""The director's desk: one module for each screen."""
