"""The error that start-up and upkeep report to whoever hosts the server."""


class HostingError(Exception):
    """Something that the host can put right. Its text is one line that names the cause."""


def first_line(error: BaseException) -> str:
    return " ".join(str(error).partition("\n")[0].split())
