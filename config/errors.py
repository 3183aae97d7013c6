"""The error that start-up and upkeep report to whoever hosts the server."""


class HostingError(Exception):
    """Something that the host can put right. Its text is one line that names the cause."""
