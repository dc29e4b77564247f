"""The steps of the scenarios in features/. A test module binds them with `import *`."""
