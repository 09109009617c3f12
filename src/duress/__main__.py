"""`python -m duress`."""

from duress.cli import main

main()
