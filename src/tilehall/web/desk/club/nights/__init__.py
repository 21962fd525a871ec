"""The list of nights, and each night's report."""
