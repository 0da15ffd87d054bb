"""The database's format. `PRAGMA user_version` says how many of these steps a file has had.

A released step is never changed: a new format is a new step at the end.
"""

APPLICATION_ID = 0x46484F53  # marks the file as forum-host's

MIGRATIONS = [
    """
    CREATE TABLE games (
        name TEXT PRIMARY KEY COLLATE NOCASE,
        finished INTEGER NOT NULL DEFAULT 0
    );

    CREATE TABLE journal (
        seq INTEGER PRIMARY KEY,
        game TEXT NOT NULL REFERENCES games,
        at INSTANT NOT NULL,
        kind TEXT NOT NULL,
        data TEXT NOT NULL
    );
    CREATE INDEX journal_of_game ON journal (game, seq);

    CREATE TABLE snapshots (
        id INTEGER PRIMARY KEY,
        private INTEGER NOT NULL,
        topic_id INTEGER NOT NULL,
        post_number INTEGER NOT NULL,
        user_id INTEGER NOT NULL,
        username TEXT NOT NULL,
        created_at INSTANT NOT NULL,
        updated_at INSTANT NOT NULL,
        deleted INTEGER NOT NULL,
        gone INTEGER NOT NULL,
        raw TEXT,
        cooked TEXT
    );
    CREATE INDEX snapshots_of_topic ON snapshots (topic_id, post_number);

    CREATE TABLE inbox (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        status TEXT NOT NULL,
        at INSTANT NOT NULL,
        post_id INTEGER NOT NULL,
        topic_id INTEGER NOT NULL,
        post_number INTEGER NOT NULL,
        user_id INTEGER NOT NULL,
        username TEXT NOT NULL,
        title TEXT NOT NULL,
        created_at INSTANT NOT NULL,
        edited_at INSTANT,
        raw TEXT NOT NULL,
        cooked TEXT NOT NULL,
        old_raw TEXT NOT NULL,
        old_cooked TEXT NOT NULL,
        game TEXT,
        seat INTEGER
    );
    CREATE INDEX inbox_by_status ON inbox (status, game, at);
    CREATE INDEX inbox_of_topic ON inbox (topic_id, at);
    CREATE INDEX inbox_of_user ON inbox (user_id, at);

    CREATE TABLE outbox (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL REFERENCES games,
        thread TEXT NOT NULL,
        kind TEXT NOT NULL,
        priority INTEGER NOT NULL,
        status TEXT NOT NULL,
        reference TEXT NOT NULL UNIQUE,
        text TEXT NOT NULL,
        details JSONTEXT NOT NULL,
        batch INTEGER,
        not_before INSTANT,
        sent_at INSTANT
    );
    CREATE INDEX outbox_unsent ON outbox (id) WHERE status IN ('waiting', 'ready', 'unsure');
    CREATE INDEX outbox_of_batch ON outbox (game, batch) WHERE batch IS NOT NULL;

    CREATE TABLE sightings (
        reference TEXT PRIMARY KEY,
        post_id INTEGER NOT NULL
    );

    CREATE TABLE threads (
        game TEXT NOT NULL REFERENCES games,
        key TEXT NOT NULL,
        topic_id INTEGER NOT NULL,
        first_post_id INTEGER NOT NULL,
        last_number INTEGER NOT NULL,
        members JSONTEXT NOT NULL,
        closed INTEGER NOT NULL,
        left_at INSTANT,
        PRIMARY KEY (topic_id, game, key)
    );
    CREATE INDEX threads_of_game ON threads (game, key);

    CREATE TABLE notes (
        key TEXT PRIMARY KEY,
        value JSONTEXT NOT NULL
    );
    """,
    # A write's own fields and its attempt's were one JSON object; each now reads its own from it.
    # The inbox's titles were never read. The column is reused, as dropping one needs SQLite 3.35.
    # Format 1 could take a refused key for a ban on edits, so those are tried again.
    """
    ALTER TABLE outbox RENAME COLUMN details TO write;
    ALTER TABLE outbox ADD COLUMN attempt JSONTEXT NOT NULL DEFAULT '{}';
    ALTER TABLE outbox ADD COLUMN post_id INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE outbox ADD COLUMN post_number INTEGER NOT NULL DEFAULT 0;
    UPDATE outbox SET attempt = write;
    UPDATE outbox SET
        post_id = coalesce(json_extract(write, '$.post_id'), 0),
        post_number = coalesce(json_extract(write, '$.post_number'), 0),
        kind = CASE
            WHEN json_extract(write, '$.first') THEN 'first_post'
            WHEN json_extract(write, '$.of_batch') IS NOT NULL THEN 'phase_post'
            WHEN json_extract(write, '$.result') THEN 'result_post'
            WHEN json_extract(write, '$.draft') IS NOT NULL THEN 'draft_post'
            ELSE kind
        END
    WHERE kind = 'post';
    CREATE INDEX outbox_of_post ON outbox (post_id) WHERE post_id > 0;

    ALTER TABLE snapshots ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE inbox RENAME COLUMN title TO actor;
    UPDATE inbox SET actor = '';
    UPDATE notes SET value = json_remove(value, '$.no_edits_until');
    """,
    # Also keeps older releases away from the events and writes that they do not know.
    # An outbox row may now belong to no game, and SQLite can drop a NOT NULL only by copying.
    # Such posts used to wait in notes. Those that were sent become rows too, so as not to recur.
    """
    CREATE INDEX inbox_of_post ON inbox (post_id);

    ALTER TABLE outbox RENAME TO old_outbox;
    CREATE TABLE outbox (
        id INTEGER PRIMARY KEY,
        game TEXT REFERENCES games,
        thread TEXT NOT NULL,
        kind TEXT NOT NULL,
        priority INTEGER NOT NULL,
        status TEXT NOT NULL,
        reference TEXT NOT NULL UNIQUE,
        text TEXT NOT NULL,
        write JSONTEXT NOT NULL,
        batch INTEGER,
        not_before INSTANT,
        sent_at INSTANT,
        attempt JSONTEXT NOT NULL,
        post_id INTEGER NOT NULL DEFAULT 0,
        post_number INTEGER NOT NULL DEFAULT 0
    );
    INSERT INTO outbox SELECT * FROM old_outbox;
    DROP TABLE old_outbox;
    CREATE INDEX outbox_unsent ON outbox (id) WHERE status IN ('waiting', 'ready', 'unsure');
    CREATE INDEX outbox_of_batch ON outbox (game, batch) WHERE batch IS NOT NULL;
    CREATE INDEX outbox_of_post ON outbox (post_id) WHERE post_id > 0;

    WITH posts (reference, post, kind, priority, text) AS (
        SELECT one.key, one.value, 'post', 0, json_extract(one.value, '$.text')
        FROM notes, json_each(notes.value) AS one WHERE notes.key = 'last words'
        UNION ALL
        SELECT one.key, one.value, 'answer', 3, json_extract(one.value, '$.answer')
        FROM notes, json_each(notes.value, '$.waiting') AS one WHERE notes.key = 'errands'
        UNION ALL
        SELECT printf('%014x', substr(key, length('turned away:') + 1)), NULL, 'post', 3, NULL
        FROM notes WHERE key LIKE 'turned away:%'
    )
    INSERT INTO outbox (reference, kind, priority, write, text, thread, status, attempt)
    SELECT reference, kind, priority, coalesce(post, '{}'), coalesce(text, ''),
        coalesce(json_extract(post, '$.topic_id'), ''),
        CASE
            WHEN post IS NULL THEN 'sent'
            WHEN text IS NULL THEN 'waiting'
            WHEN json_extract(post, '$.tried_at') IS NULL THEN 'ready'
            ELSE 'unsure'
        END,
        json_object(
            'topic_id', json_extract(post, '$.topic_id'),
            'frozen', kind = 'post',
            'reworded', json_extract(post, '$.was_refused') IS 1
        )
    FROM posts;
    DELETE FROM notes WHERE key IN ('last words', 'errands') OR key LIKE 'turned away:%';
    """,
]
