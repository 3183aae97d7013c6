"""Keeps tokens out of the log, and outages brief."""

import logging
import re

import psycopg

from campaigns.core.disk import is_disk_full
from config.errors import first_line

_SECRETS = re.compile(
    # A link's token, plain or quoted in `?next=`; or the value in a database's complaint.
    r"((?:/|%2F)(?:join|enter|tv)(?:/|%2F))[\w-]+|(Key \(.*?\)=\(|Failing row contains \().*",
    re.IGNORECASE,
)
_BOT_SECRETS = re.compile(r"\d{5,}(?::|%3A)[\w-]{20,}|(?<=/webhooks/)\d+/[\w-]+")


class WithoutTokens(logging.Formatter):
    """Works on the finished text, so it covers tracebacks and every library's messages."""

    def format(self, record: logging.LogRecord) -> str:
        text = _SECRETS.sub(r"\1\2[hidden]", super().format(record))
        return _BOT_SECRETS.sub("[hidden]", text)


def is_outage(error: BaseException | None) -> bool:
    """A connection that is lost or refused, as against a statement that failed."""
    while error:
        if isinstance(error, psycopg.OperationalError):
            return error.sqlstate is None or error.sqlstate.startswith(("08", "57P"))
        error = error.__cause__ or error.__context__
    return False


class BriefOutages(logging.Filter):
    """One line for each request that an outage or a full disk fails, in place of a traceback."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if error and (is_disk_full(error) or is_outage(error)):
            cause = "The disk is full" if is_disk_full(error) else "The database does not answer"
            record.msg, record.args, record.exc_info = "%s: %s", (cause, first_line(error)), None
        return True
