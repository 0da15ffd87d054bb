"""What remains of a game for its readers: the export, and the check of its deal."""
