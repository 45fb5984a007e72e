"""The line-by-line game: it only ever adds lines, so it suits pipes and screen readers."""
