"""For each kind of technique, a function that tells one recorded step as a `Narration`."""
