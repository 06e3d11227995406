"""A view in, a message out. Nothing here sends, stores or sees a state."""
