"""Sound, video and diagrams in authors' text."""
