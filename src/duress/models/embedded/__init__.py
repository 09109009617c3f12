"""The embedded judge: code decides what it can, and two small models weigh the rest."""
