"""Commands for readers: the export, and checking a deal."""
