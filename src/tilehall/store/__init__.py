"""Event files, their backups, and the folder that they live in."""
