"""What remains of a game for its readers: the export, statistics, and the check of its deal."""
