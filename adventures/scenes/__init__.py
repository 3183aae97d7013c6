"""Running an adventure: its outline, where the party is, and the notes on the GM's Table."""
