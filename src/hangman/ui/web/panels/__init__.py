"""The screens beside the board, made of Streamlit widgets. Each has a `draw(visitor)`."""
