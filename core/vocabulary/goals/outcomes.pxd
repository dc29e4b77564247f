# These words run on every move or deal, so they are compiled. They need no C types.
