from collections import Counter

from tests.three_phones.world import run

SEEDS = (0, 1)
MUST_COME_ABOUT = {
    *("tables alike", "result added", "results refused", "restored", "held in memory"),
    *("game new", "game later", "game replaced"),
}


def test_three_phones_lose_nothing_and_agree(words):
    seen = sum((run(words, seed, 250) for seed in SEEDS), Counter())
    assert set(seen) >= MUST_COME_ABOUT
