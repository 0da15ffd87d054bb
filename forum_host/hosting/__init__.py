"""Runs games on the forum: seats, threads, deadlines, drafts, host commands and the loop."""
