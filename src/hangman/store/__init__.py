"""What is kept between runs: the SQLite database and the challenge code format."""
