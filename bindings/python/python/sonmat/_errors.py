"""The one exception."""

from sonmat._types import Diagnostic


class Error(Exception):
    """Bad data, a bad argument, or a fight that failed. `diagnostics` says where, what, and how to fix it."""

    # Tracebacks and pickles name it as users do.
    __module__ = "sonmat"

    def __init__(self, message: str, diagnostics: list[Diagnostic]) -> None:
        super().__init__(message, diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return str(self.args[0])


def error(code: str, message: str, remedy: str) -> Error:
    """An error that has no place in the pack's files."""
    found = Diagnostic(severity="error", code=code, message=message, remedy=remedy, file=None, line=None, address=None)
    return Error(f"{message}; {remedy}", [found])
