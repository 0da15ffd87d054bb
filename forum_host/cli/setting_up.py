"""Commands for getting onto a real forum."""
