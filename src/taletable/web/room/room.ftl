shell-unreachable = The table cannot be reached. Check that you are on the host's Wi-Fi, and try again.
room-reload = The game did not load. Tap to try again.
