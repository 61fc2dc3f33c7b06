"""Techniques that assume a candidate true or false, and follow all that comes of it."""
