"""Getting onto a forum: the first files, the checks, and the theme component."""
