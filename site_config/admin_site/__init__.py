"""The admin site, and what it adds to every screen that is registered with it."""
