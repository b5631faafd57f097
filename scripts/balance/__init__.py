"""What fits the lobby's forecasts, and works out the figures of docs/balance.md."""
