"""Adventures: scenes, text that plays, rolled tables, traps and reminders."""
