# These words run on every move, so they are compiled. They need no C types.
