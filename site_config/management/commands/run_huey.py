"""Huey's own command, without its app.

As an installed app, huey would load its Redis and PostgreSQL clients into every web worker.
"""

from huey.contrib.djhuey.management.commands.run_huey import Command

__all__ = ["Command"]
