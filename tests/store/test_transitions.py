from dataclasses import replace

import pytest

from forum_host.store.database import BadTransition, Database
from forum_host.store.outbox import Priority, Progress, Row
from forum_host.store.store import Store
from forum_host.store.writes import PhasePost


@pytest.fixture
def outbox(tmp_path):
    store = Store(Database(tmp_path / "games.db"))
    write = PhasePost(of_batch=0, author=0)
    store.outbox.add(Row(None, "game", "topic", write, Priority.PHASE, Progress.READY, "ab", "Hi"))
    yield store.outbox
    store.db.close()


def test_a_row_keeps_its_kind_of_write_and_its_attempt(outbox):
    outbox.save(outbox.get(1).noting(looks=1))
    assert (outbox.get(1).write, outbox.get(1).attempt.looks) == (
        PhasePost(of_batch=0, author=0),
        1,
    )


@pytest.mark.parametrize("end", [Progress.SENT, Progress.DROPPED])
def test_a_stale_copy_cannot_put_a_finished_row_back_on_its_way(outbox, end):
    stale = outbox.get(1)
    outbox.save(replace(stale, status=end))
    with pytest.raises(BadTransition):
        outbox.save(replace(stale, status=Progress.UNSURE))
    assert outbox.unsent() == []


def test_a_discarded_row_is_not_saved_back(outbox):
    row = outbox.get(1)
    outbox.discard([row])
    with pytest.raises(BadTransition):
        outbox.save(row)
