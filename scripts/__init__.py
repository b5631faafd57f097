"""Set-up and upkeep of the project. Nothing here is installed with it."""
