"""A whole game on the sandbox: the real daemon, and simulated people who post to its forum."""
