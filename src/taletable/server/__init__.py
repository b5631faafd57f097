"""HTTP and the socket in front of the rooms, and the pages for browsers."""
