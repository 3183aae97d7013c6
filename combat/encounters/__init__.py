"""Prepared encounters: their editor, their line-up, and saving a line-up as one."""
