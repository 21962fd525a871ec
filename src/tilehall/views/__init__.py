"""What people are shown of an event: plain values for pages, commands and exports."""
