"""Serving, migrating, default rows and backups."""
