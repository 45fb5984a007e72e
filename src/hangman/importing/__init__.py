"""Word lists as people saved them. `lists` reads one; `options` and `limits` are light to import."""
