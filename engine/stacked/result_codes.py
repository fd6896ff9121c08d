"""The code for any number of Daily Duel results."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from engine.codes.bits import BitReader, BitWriter, UnreadableError
from engine.codes.envelope import Code, Kind, write_code
from engine.results import Result, Table, pack_table, unpack_table
from engine.stacked.duel_moves import pack_duel, unpack_duel
from engine.stacked.game import Deal, require_list
from engine.stacked.payloads import read_shared, write_result, write_table

KINDS = (Kind.RESULT, Kind.TABLE, Kind.GROUP)
MAX_SPELT_OUT = 600
"""Characters, which leaves a hundred for the address in a link of 700."""


def write_results(table: Table, deal: Deal) -> str:
    """Spelt out, as every release reads them, unless that is too long or would lose an edition."""
    first, *others = table.results
    spelt_out = write_table(table) if others else write_result(first)
    if len(spelt_out) <= MAX_SPELT_OUT and not any(result.edition for result in table.results):
        return spelt_out
    writer = BitWriter()
    writer.count(max(result.needs for result in table.results))
    pack_table(writer, table, lambda writer, moves: pack_duel(writer, moves, deal.bag))
    return write_code(Kind.GROUP, writer.to_bytes())


def read_results(code: Code, deal_of: Callable[[date], Deal]) -> Table:
    if code.kind is Kind.GROUP:
        reader = BitReader(code.payload)
        require_list(needs := reader.count())
        table = unpack_table(reader, lambda reader, day: unpack_duel(reader, deal_of(day).bag))
        return Table(table.day, tuple(replace(each, needs=needs) for each in table.results))
    match read_shared(code):
        case Table() as table:
            return table
        case Result() as result:
            return Table(result.day, (result,))
    raise UnreadableError
