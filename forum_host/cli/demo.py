"""`forum-host demo`."""
