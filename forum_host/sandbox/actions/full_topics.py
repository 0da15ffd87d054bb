"""What the forum does by itself to a topic or PM that reaches its limit of posts."""

from functools import partial

from forum_host.sandbox.records import StoredPost, Topic
from forum_host.sandbox.tables import Tables

CONTINUES_AFTER = 5  # seconds


def close_if_full(tables: Tables, topic: Topic) -> None:
    settings = tables.settings
    limit = (
        settings.auto_close_messages_post_count
        if topic.is_pm
        else settings.auto_close_topics_post_count
    )
    if topic.closed or not 0 < limit <= topic.posts_count:
        return
    topic.closed = True
    words = f"Closed automatically at the limit of {limit} posts."
    note = tables.add_small_action(topic, tables.system, "closed.enabled", raw=words)
    if not topic.is_pm:
        tables.run_later(CONTINUES_AFTER, partial(_continue, tables, topic, note))


def _continue(tables: Tables, full: Topic, note: StoredPost) -> None:
    """Neither the old topic's new title nor the link in its note makes a revision."""
    if full.is_pm:
        return
    title = full.title.removesuffix(f" (Part {full.part})")
    full.title = f"{title} (Part {full.part})"
    topic = tables.new_topic(f"{title} (Part {full.part + 1})", tables.system, full.category)
    topic.part = full.part + 1
    tables.add_post(topic, tables.system, f"This goes on from [{full.title}]({full.path}).")
    note.raw += f" It goes on in [{topic.title}]({topic.path})."
    note.cooked, note.updated_at = tables.cook(note.raw, full.id), tables.now()
