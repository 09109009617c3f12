"""Reads what the first release saved as if it had been saved today. Nothing else knows format 1."""
