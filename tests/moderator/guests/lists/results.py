"""What a reading gave, as plain names."""


def playing(reading):
    return tuple(person.name for person in reading.people if not person.sits_out)


def sitting_out(reading):
    return tuple(person.name for person in reading.people if person.sits_out)
