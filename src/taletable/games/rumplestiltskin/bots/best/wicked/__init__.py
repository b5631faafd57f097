"""How an Imp or the Villain decides: for each matter, the choices and their traits."""
