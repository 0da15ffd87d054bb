"""SQLite: the journal, the inbox, the outbox, threads, migrations and backups."""
