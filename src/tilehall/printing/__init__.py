"""The event on paper, and as pages for a website."""
