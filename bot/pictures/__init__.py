"""The drawing kit. It knows no game: each brings its own art, colours and layout."""
