"""Settings, URLs, start-up and the commands that span apps."""
