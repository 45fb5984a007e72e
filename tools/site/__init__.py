"""Builds the offline edition. `python -m tools.site` runs it, and docs/offline.md explains it."""
