"""Lists, archives and character files, in and out. It has no tables of its own."""
