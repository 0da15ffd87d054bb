"""The market itself, which knows nothing of days or deaths: its book, maker and trade orders."""
