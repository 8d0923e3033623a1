"""`python -m sideline`."""

from sideline.cli import main

if __name__ == "__main__":
    main()
