"""The rules of sheets, shared by characters and creatures. Nothing here imports Django."""
