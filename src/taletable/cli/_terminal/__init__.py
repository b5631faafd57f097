"""A game in a terminal: whose turn it is, the menu, the screen and the story."""
