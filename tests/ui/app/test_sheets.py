from ui.app.sheets import MOST_RIVALS, Played, head_to_head, match_figures

MATCHES = (
    Played(("Ann", "Mum"), (310, 290), (0,), here=(0,)),
    Played(("Mum", "Annie"), (400, 1250), (1,), here=(1,)),
    Played(("Mum", "Ann"), (300, 300), (0, 1), here=(0, 1)),
    Played(("You", "Master", "Mum"), (100, 900, 200), (1,), here=(0,)),
    Played(("Bo", "Cy"), (9000, 10), (0,), here=(0, 1)),
)


def told(figures):
    return [(figure.name, figure.value) for figure in figures]


def test_only_the_players_own_seat_counts_as_theirs():
    assert told(match_figures(MATCHES, "Ann")) == [
        ("Matches", "5"),
        ("You won", "2 of 4"),
        ("Best score", "1,250"),
    ]
    assert told(head_to_head(MATCHES, "Ann")) == [("Mum", "2 won, 1 drawn"), ("Master", "1 lost")]


def test_guests_matches_are_only_counted():
    assert told(match_figures(MATCHES[-1:], "Ann")) == [("Matches", "1")]
    assert match_figures((), "Ann") == head_to_head(MATCHES[-1:], "Ann") == []


def test_only_the_most_played_rivals_are_listed():
    many = [Played(("Ann", f"Rival {n}"), (1, 0), (0,), (0,)) for n in (*range(20), 19)]
    rivals = head_to_head(many, "Ann")
    assert (len(rivals), rivals[0].name) == (MOST_RIVALS, "Rival 19")
