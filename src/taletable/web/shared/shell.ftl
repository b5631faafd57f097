shell-home = Front page
shell-close = Close
shell-cancel = Cancel
shell-back = Back
shell-retry = Try again
shell-your-name = Your name
shell-unreachable = The table cannot be reached. Check that you are on the host's Wi-Fi, and try again.
