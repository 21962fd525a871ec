"""File formats: bytes in and values out, or the other way."""
