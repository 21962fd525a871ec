"""Finding plays, at speed. Importing any module here loads Numba, so do it only when needed."""
