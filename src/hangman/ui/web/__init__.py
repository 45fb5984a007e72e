"""The browser game: a Starlette app, whose board talks over a websocket."""
