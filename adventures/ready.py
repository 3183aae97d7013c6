"""All that the app adds to the hooks of the frame and of the apps below it."""


def register() -> None:
    pass
