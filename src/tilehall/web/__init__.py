"""The server. It only translates: what it does is in `actions` and `views`."""
