"""Why something cannot be done, in words for the person who asked."""

from sqlalchemy.exc import DBAPIError


class RecordError(Exception):
    """The message is in Chinese, and safe to show to whoever made the request."""


class NotFoundError(RecordError):
    pass


class ConflictError(RecordError):
    pass


class WrongPasswordError(RecordError):
    pass


class TooManyAttemptsError(RecordError):
    pass


def cause(error: BaseException) -> str:
    """What went wrong in the database, without the values that a driver's message may quote."""
    original = error.orig if isinstance(error, DBAPIError) else error
    return str(getattr(original, "sqlite_errorname", type(original).__name__))
