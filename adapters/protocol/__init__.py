"""The JSON protocol, which the pipe and the web server carry."""
