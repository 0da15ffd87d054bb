"""Getting onto a forum: the first files, and the checks."""
