import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_every_known_fault_is_mapped_to_a_test_that_is_marked_with_it():
    page = (ROOT / "docs" / "faults.md").read_text("utf-8")
    rows = re.findall(r"^\| (\d+) \|.*\]\(\.\./(\S+)\) \|$", page, re.MULTILINE)
    assert [int(number) for number, _ in rows] == list(range(1, 35))
    for number, file in rows:
        assert f"mark.fault({number})" in (ROOT / file).read_text("utf-8"), (number, file)
