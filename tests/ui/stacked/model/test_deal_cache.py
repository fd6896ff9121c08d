import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from engine.stacked.deals import daily_deal
from tools.words import LANGUAGES, load
from ui.stacked.model.daily import duel_daily
from ui.stacked.model.deal_cache import recall_deal

TODAY = date(2027, 3, 1)
SAMPLE = json.loads((Path(__file__).parents[3] / "samples" / "dealt-1.json").read_text())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_next_start_has_todays_deal_and_tomorrows_and_no_other(new_tab, language):
    for day in (TODAY - timedelta(1), TODAY):
        duel_daily(new_tab(), language).deal_ahead(day)
    days = [TODAY + timedelta(ahead) for ahead in (-1, 0, 1, 2)]
    recalled = [recall_deal(new_tab().store, language, day) for day in days]
    assert recalled == [None, *(daily_deal(day, load(language)) for day in days[1:3]), None]


def test_the_frozen_sample_holds_the_dates_deal(app, storage, words):
    storage.items |= SAMPLE
    assert recall_deal(app.store, "en", TODAY) == daily_deal(TODAY, words)


@pytest.mark.parametrize("damage", [("LEAGOUM", "LEAGOUZ"), ("INCH", "ITCH"), ("03-02", "03-03")])
def test_a_damaged_cache_deals_nobody_other_tiles(app, storage, words, damage):
    storage.items["dealt:en"] = SAMPLE["dealt:en"].replace(*damage)
    assert storage.items != SAMPLE
    for day in (TODAY, TODAY + timedelta(2)):
        assert duel_daily(app).deal(day) == daily_deal(day, words)
    assert app.store.trouble is None
