"""The Streamlit game: one small page, on Streamlit's public API only."""
