"""The states of play, from the deal to the game. They decide no rule: they ask ``_rules``.

An action passes each station once:

turns          Is anyone to act, and is it this seat?
typed_actions  Text and the phase in, an action out.
referee        Is that action legal?
face_up        What everyone sees, and how it moves on.

``seen`` is what one seat knows. `Hand` and `View` are the public faces of all this.
"""
