"""Django finds the app's tables here. None is a `Record`, so none goes into an archive."""

# ruff: noqa: F401
import notices.links.models
import notices.post.models
