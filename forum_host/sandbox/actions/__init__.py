"""What people do to the forum, under Discourse's rules. The caller holds the lock."""
