"""From the forum to the inbox: polls, sweeps, and what has changed."""
