import pytest
from hypothesis import given
from hypothesis import strategies as st

from forum_host.files import FileError, read_scores

SHEETS = {
    "plain": "name,score\nann,7.5\n007,9\n",
    "no header": "ann,7.5\n007,9",
    "score first, no header": "7.5,ann\n9,007",
    "score first": "Points,Player\n7.5,ann\n9,007",
    "decimal comma": "Name;Score\nann;7,5\n007;9",
    "decimal comma, no header": "ann;7,5\n007;9,0",
    "quoted decimal comma": 'Name,Score\n"ann" ,"7,5"\n"=""007""",9',
    "declared separator": "sep=;\nName;Score\nann;7,5\n'007;9",
    "tabs": "Name\tScore\n@ann\t7,5\n@007\t9",
    "markdown": "| Name | Score |\n|---|--:|\n| ann | 7.5 |\n| 007 | 9 |",
    "titles and gaps": "Player list,score sheet\nSeason,2027\n,,\nName,Score,\n\nann,7.5,\n007,9,",
    "title, no header": "Winter game\n\nann,7.5\n007,9",
    "percent": "name,score\nann,7.5%\n007,9 %",
    "full width": "name,score\nann,７．５\n007,9",
    "second answer": "name,score\nANN,oops\n007,9\n@ann,7.5",
    "pasted together": "name,score\nann,7.5\nname,score\n007,9",
    "summary row": "Timestamp,Name,Score\n,ann,7.5\n,007,9\nTotal,,16.5",
    "score beside rank and age": "Rank,Name,Age,Result\n2,ann,31,7.5\n1,007,40,9",
    "google quiz": (
        "Timestamp,Username,Total score,Your real name,What is your forum username?,"
        "What is your forum username? [Score],Anything else?\n"
        '2027/01/04 5:02:11 PM GMT,a@example.org,7.50 / 10,Ann Lee,ann,-- / 0,"Yes; a,\nb"\n'
        "2027/01/05 9:12:40 AM GMT,b@example.org,9.00 / 10,Jim,007,-- / 0,\n"
    ),
    "e-mail headed Username": "Username,Name,Score\na@example.org,ann,7.5\nb@example.org,007,9",
}


@pytest.mark.parametrize("text", SHEETS.values(), ids=SHEETS)
def test_every_way_to_save_a_sheet_gives_the_same_scores(save, text):
    assert read_scores(save(text)) == {"ann": 7.5, "007": 9}


@pytest.mark.parametrize(
    ("cells", "scores"),
    [
        (["1,250", "7,5"], [1.25, 7.5]),
        (["1,250", "7.5"], [1250, 7.5]),
        (["1.250,5", "1\xa0250"], [1250.5, 1250]),
        (["0,125", "−3"], [0.125, -3]),
        (["7 / 10", "8"], [7, 8]),
        (["1.5E+02", "4 points"], [150, 4]),
    ],
)
def test_numbers(save, cells, scores):
    text = "name;score\nann;{}\nbea;{}".format(*cells)
    assert list(read_scores(save(text)).values()) == scores


@pytest.mark.parametrize("heading", ["Rank", "Draft order", "place"])
def test_a_rank_is_taken_as_a_rank(save, heading):
    scores = read_scores(save(f"Name,{heading}\nann,2\nbea,1\ncal,10"))
    assert sorted(scores, key=scores.get, reverse=True) == ["bea", "ann", "cal"]


def test_any_other_column_counts_only_when_it_is_named(save):
    sheet = save("Your name,How keen are you?,Age\nann,7.5,31\n007,9,20")
    with pytest.raises(FileError, match=r"line 1: .*`score_column`"):
        read_scores(sheet)
    assert read_scores(sheet, "how keen are you?") == {"ann": 7.5, "007": 9}
    with pytest.raises(FileError, match='`score_column` says "Keen"'):
        read_scores(sheet, "Keen")


def test_players_may_be_named_like_headings(save):
    assert read_scores(save("player,1\nscore,2\n@Total,3")) == {"player": 1, "score": 2, "Total": 3}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,score\n", "there are no scores"),
        ("ann: 7.5\n007: 9", "needs a name, a comma and a score"),
        ("ann   7.5\n007   9", "needs a name, a comma and a score"),
        ("Time,Why?,Score\n17:00,For fun,7", 'line 1: .*Head the usernames "Name"'),
        ("name,score\nann,7\nbea,", "line 3: the score is missing"),
        ("ann,\nbea,7", "line 1: the score is missing"),
        ("bea,7\nann,seven", 'line 2: "seven" is not a score'),
        ("Spieler,Punkte\nann,31", "line 1: .*`score_column`"),
        ("Name,Age\nann,31", "line 1: .*`score_column`"),
        ("name,score\nann,7\n,8", "line 3: the name is missing"),
        ("name,score\nann,nan", 'line 2: "nan" is not a score'),
        ("name,score\nann,10-Jul", 'line 2: "10-Jul" is not a score'),
        ("sep=;\nname;score\nann;1,250", 'line 3: "1,250" could be 1.25 or 1250'),
        ("name,score\nann,7/10\nbea,85%", 'line 3: "85%" is on another scale'),
        ("name,score\nann,7,5", 'line 2: "5" is in a column with no heading'),
        ("ann,7,5\nbea,8,0", 'line 1: "5" is in a column with no heading'),
        ("name,Quiz score,Essay score\nann,1,2", 'line 1: .*"Quiz score" or "Essay score"'),
        ("First name,Last name,Score\nAnn,Lee,2", 'line 1: .*"First name" or "Last name"'),
        ('name,score\n"ann,7\nbea,8', "line 3: the score is missing"),
        pytest.param("ann,7\n" * 5001, "over 5,000 lines", id="long"),
    ],
)
def test_doubt_names_the_line_and_the_value(save, text, message):
    with pytest.raises(FileError, match=message):
        read_scores(save(text))


PIECES = ["name", "score", "ann", "7", "250", "sep=", *',;\t\n\n"%/.@- ']


@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_text_gives_scores_or_a_message(save, text):
    try:
        assert all(read_scores(save(text)))
    except FileError as error:
        assert "saved.txt" in str(error)
