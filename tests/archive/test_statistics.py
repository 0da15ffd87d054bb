import json

from tests.archive.playing import end


def test_only_finished_games_count_and_a_rename_splits_no_record(cli, rig):
    first = rig.start(seed="one")
    assert cli("stats").out == "No game has been finished yet.\n"
    assert cli("stats", "ann").status == 2
    sides = {name: player["side"] for name, player in first.status["players"].items()}
    first.host("/replace otto sam")
    end(first)
    rig.forum.rename("ann", "anna")
    players = ["anna", "boris", "cyril", "dina", "edgar", "gina", "otto"]
    second = rig.start(name="second", title="The second game of seven", players=players)
    assert json.loads(cli("stats", "--json").out)["games"] == 1
    second.confirm("/end the game draw")
    rig.run_until(lambda: second.status["over"])

    found = json.loads(cli("stats", "--json").out)
    assert (found["games"], found["results"]) == (2, {"town": 1, "draw": 1})
    people = {one["name"]: one for one in found["players"]}
    assert "ann" not in people and people["hana"]["hosted"] == 2
    assert [people["anna"][key] for key in ("games", "draws")] == [2, 1]
    assert people["anna"]["wins"] == (sides["ann"] == "town")
    assert people["sam"]["sides"] == {sides["otto"]: {"games": 1, "wins": sides["otto"] == "town"}}
    assert [people["otto"][key] for key in ("games", "replaced_out")] == [1, 1]
    assert cli("stats", "@Ann").out == cli("stats", "anna").out
    assert "boris" not in cli("stats", "anna").out and "boris" in cli("stats").out
