"""The rules of fights, as pure functions of frozen values."""
