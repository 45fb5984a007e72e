"""The page's app with no server: it runs in Pyodide, inside a service worker.

adapter.py is its Python side, and scripts/ the browser's. static/ is laid over the
page's own static/. tools/site/ builds it all into a folder of files.
"""
