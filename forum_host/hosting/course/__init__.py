"""The course of a game: the deal, deadlines, drafts, publication, reminders and threads."""
