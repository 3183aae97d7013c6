"""Everyone has a face: a picture, a coat of arms or an emblem."""
