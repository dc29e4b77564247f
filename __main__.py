"""`python -m pasyans`. Python imports the package first, so a Ctrl+C in that time is not caught."""

from .adapters.cli import main

main()
