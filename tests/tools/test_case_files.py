import json
from pathlib import Path

import pytest

from tools.cases.__main__ import main

STACKED = Path(__file__).parents[1] / "cases" / "stacked.json"


def run(tmp_path, file):
    path = tmp_path / "cases.json"
    path.write_text(json.dumps(file), "utf-8-sig")
    return main([str(path)])


def test_the_stacked_cases_pass(capsys):
    assert main([str(STACKED)]) == 0
    assert capsys.readouterr().out == "94 passed, 0 failed\n"


def test_each_mismatch_and_each_broken_case_is_named(tmp_path, capsys):
    file = json.loads(STACKED.read_bytes())
    right = file["cases"][0]
    wrong = right | {"name": "wrong", "expect": right["expect"] | {"score": 11}}
    assert run(tmp_path, file | {"words": None, "cases": [right, wrong, {"name": "bare"}]}) == 1
    first, second, total = capsys.readouterr().out.splitlines()
    assert first.startswith("wrong: expected {'score': 11")
    assert second.startswith("bare: cannot be run")
    assert total == "1 passed, 2 failed"


@pytest.mark.parametrize("file", [[], {"game": "stacked"}, {"game": "chess", "cases": []}])
def test_a_file_of_another_format_is_refused(tmp_path, file):
    with pytest.raises(SystemExit) as refusal:
        run(tmp_path, file)
    assert refusal.value.code == 2
