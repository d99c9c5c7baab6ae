"""Lets a helping process give way to the lamps and the screen."""

import os


def give_way(niceness: int) -> None:
    """It adds to the niceness that the process inherited. `BUZZBOX_NICE=0` turns it off."""
    if hasattr(os, "nice") and os.environ.get("BUZZBOX_NICE") != "0":
        os.nice(niceness)
