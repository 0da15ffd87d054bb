"""What follows when the forum does not take a write."""

from dataclasses import replace
from datetime import timedelta

from forum_host.hosting.course import board, phases
from forum_host.hosting.course.threads import membership
from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import HOSTS
from forum_host.rules.words import words
from forum_host.store.outbox import Progress, Row
from forum_host.store.threads import ThreadRecord
from forum_host.store.writes import Attempt, DraftPost, Edit, Match, NewPost


def stuck(tx: Transaction, row: Row, why: str, reason: str) -> None:
    """The row holds up its own lane only, and the hosts hear of it."""
    thread = threads.record_of(tx.store, tx.game.name, row.thread)
    if tx.game.step is Step.OVER and row.status == Progress.READY:
        # Nothing depends on it, and nobody is left to skip it.
        tx.store.outbox.drop(row)
        if thread and isinstance(row.write, Match):  # or it would be queued again at once
            extra, missing = threads.member_changes(tx.game, thread)
            members = sorted({*thread.members, *missing} - {*extra})
            tx.store.threads.put(replace(thread, members=members))
        return
    is_refused = why == "refused" and row.status == Progress.READY
    if is_refused and threads.is_for_the_replaced(tx.game, row.thread):
        # They may take no PMs any more, and nothing depends on this one.
        tx.store.outbox.drop(row)
        tx.alert("replaced_untold")
        return
    tx.store.outbox.save(row.noting(stuck=True))
    link = thread and tx.site.link(thread.topic_id)
    because = words(f"alerts.stuck_because.{why}", reason=reason)
    tx.alert("stuck", once=f"stuck:{row.id}", why=because, link=link)


def reword_for_hosts(tx: Transaction, row: Row) -> bool:
    """The control PM must never be stuck, as that is where the hosts would hear of it."""
    is_refused_text = isinstance(row.write, NewPost) and row.status == Progress.READY
    if row.thread != HOSTS or not is_refused_text or row.attempt.reworded:
        return False
    any_stuck = any(other.is_stuck for other in tx.store.outbox.unsent(tx.game.name))
    code = row.write.draft if isinstance(row.write, DraftPost) else None
    if code:
        tx.record(e.HoldSet(held=True))  # nobody has been able to read it
    text = tx.render("alerts.message_refused", code=code, stuck=any_stuck)
    tx.store.outbox.save(replace(row, text=text, write=NewPost(), attempt=Attempt(reworded=True)))
    return True


def thread_shut(tx: Transaction, row: Row, thread: ThreadRecord) -> None:
    """A reply was refused because its topic is closed or gone."""
    if thread.left_at or threads.closed_wanted(tx.game, thread.key):
        tx.store.outbox.drop(row)  # it was only a goodbye
    else:
        membership.move_on(tx, thread, membership.Left.SHUT_OUT)


def not_mended(tx: Transaction, thread: ThreadRecord, outsider: str, reason: str) -> None:
    """An outsider could not be removed from a PM; without one, it could not be made private."""
    link = tx.site.link(thread.topic_id)
    what = "not_mended.outsider" if outsider else "not_mended.public"
    once = f"unmended:{thread.topic_id}:{outsider}"
    tx.alert(what, once=once, outsider=outsider, reason=reason, link=link)


def not_edited(tx: Transaction, row: Row, edit: Edit, wait: timedelta, reason: str) -> None:
    """The forum takes no edit for this long."""
    tx.store.outbox.drop(row)
    if edit.board:
        board.edits_ran_out(tx, row.thread, tx.at + wait)
    elif tx.game.round and not edit.restores:
        phases.announce(tx, "deadline")
    if reason and (thread := threads.record_of(tx.store, tx.game.name, row.thread)):
        link, cause = tx.site.link(thread.topic_id), f"unedited:{edit.post_id}:{reason}"
        tx.say(HOSTS, "alerts.forums_reason", cause=cause, reason=reason, link=link)
