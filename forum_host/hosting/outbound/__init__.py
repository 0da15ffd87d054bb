"""From the outbox to the forum, each write once. What came of it is reported to `course`."""
