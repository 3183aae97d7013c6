"""The pages and commands of magic."""
