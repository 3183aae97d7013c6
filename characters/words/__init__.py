"""The words for sheets and their rules, in the reader's language and the table's own terms."""
