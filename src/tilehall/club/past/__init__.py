"""Games from files: reading them, telling who played them, and counting each once."""
