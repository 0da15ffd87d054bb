"""From a message to the text that may be published: what is cut, and what holds it back."""
