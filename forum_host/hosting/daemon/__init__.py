"""The loop, its recurring jobs, and its health."""
