"""The table in the browser: a server that carries the protocol, and the page that speaks it."""
