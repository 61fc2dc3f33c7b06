"""What Extratores does in a job's process. No Django in here."""
