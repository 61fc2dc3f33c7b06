"""Django's SQLite backend, with a quicker queue for the write lock."""
