"""The games as agents meet them. These adapters hold no rule."""
