"""Programs built on bidwhist. They are not part of the installed package."""
