"""The code of a Blitz game in mid-turn, which carries its clock so that moving it gains no time.

The payload is a byte of whole seconds left, and then that of the game's ordinary code.
"""

from engine.codes.bits import UnreadableError
from engine.codes.envelope import Code, Kind, read_code, write_code
from engine.records import Record
from engine.tile_stack.game import BLITZ_SECONDS, Deal
from engine.tile_stack.payloads import read_game, write_game


def write_timed(record: Record[Deal], seconds: int) -> str:
    """With a full clock it is the ordinary code, which every release reads."""
    code = write_game(record)
    if seconds >= BLITZ_SECONDS:
        return code
    return write_code(Kind.BLITZ, bytes((seconds,)) + read_code(code).payload)


def read_timed(code: Code) -> tuple[Record[Deal], int]:
    """Either kind of code, and the seconds that its turn has left."""
    if code.kind is not Kind.BLITZ:
        return read_game(code), BLITZ_SECONDS
    record = read_game(Code(Kind.TILE_STACK, 1, code.payload[1:]))
    if record.deal.variant != "blitz" or code.payload[0] >= BLITZ_SECONDS:
        raise UnreadableError
    return record, code.payload[0]
