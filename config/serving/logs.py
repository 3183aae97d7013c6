"""Keeps tokens out of the log."""

import logging
import re

_SECRETS = re.compile(
    # A link's token, plain or quoted in `?next=`; or the value in a database's complaint.
    r"((?:/|%2F)(?:join|enter|tv)(?:/|%2F))[\w-]+|(Key \(.*?\)=\(|Failing row contains \().*",
    re.IGNORECASE,
)


class WithoutTokens(logging.Formatter):
    """Works on the finished text, so it covers tracebacks and every library's messages."""

    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub(r"\1\2[hidden]", super().format(record))
