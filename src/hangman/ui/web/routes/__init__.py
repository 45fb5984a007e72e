"""The screens. Each module has a `routes` list, which `app.py` names."""
