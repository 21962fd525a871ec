"""What is shown of a club, for pages, commands, the site, PDFs and exports alike."""
