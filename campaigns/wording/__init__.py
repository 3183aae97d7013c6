"""Facts of the journal, put into the reader's words."""
