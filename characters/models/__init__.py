"""The tables, a module to a topic."""

from campaigns.core.discovery import modules_in

modules_in("characters", "models")
