"""The server's log, which never quotes a patient."""

import logging
import traceback


class DiscreetFormatter(logging.Formatter):
    """Shows where an exception arose, but not its message, which may quote a patient."""

    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.format_tb(error.__traceback__)
            record.exc_text = "".join(frames) + type(error).__name__
        return super().format(record)


LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"()": DiscreetFormatter, "fmt": "%(asctime)s %(levelname)s %(message)s"}
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
}
