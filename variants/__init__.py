"""The built-in games. Each file is a plugin, and can be copied out as a template."""
