"""The browser game: a Streamlit page around a board that has its own websocket."""
