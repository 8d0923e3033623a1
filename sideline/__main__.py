"""`python -m sideline`."""

from sideline.namesakes import leave_the_working_folder_out

if __name__ == "__main__":
    leave_the_working_folder_out()
    from sideline.cli import main

    main()
