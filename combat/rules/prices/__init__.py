"""What an invention is worth, measured by playing the same fights with it and without."""
