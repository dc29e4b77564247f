"""The Model Context Protocol, over which an agent plays."""
