"""Why a save, a code or a backup cannot be taken. A refused move is a value, not one of these."""


class InputError(ValueError):
    """Data from outside that cannot be used. Its message is a plain sentence for the player."""


class MalformedError(InputError):
    """It does not have the shape of its format."""


class TooLargeError(InputError):
    """It is past a stated limit of size or nesting."""


class NewerVersionError(InputError):
    """A later release wrote it, so it must be left untouched."""

    def __init__(self) -> None:
        super().__init__("This comes from a newer version of Stacked. Update the app to open it.")


class IllegalMoveError(InputError):
    """It is well formed, but the rules refuse one of its moves."""

    def __init__(self, number: int) -> None:
        super().__init__(f"Move {number} of this game breaks the rules.")
        self.number = number
