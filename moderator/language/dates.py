"""A date and a time, in each language's own order."""

import time

from games.text import tr, tr_as

_MONTHS = (
    tr_as("month", "Jan"),
    tr_as("month", "Feb"),
    tr_as("month", "Mar"),
    tr_as("month", "Apr"),
    tr_as("month", "May"),
    tr_as("month", "Jun"),
    tr_as("month", "Jul"),
    tr_as("month", "Aug"),
    tr_as("month", "Sep"),
    tr_as("month", "Oct"),
    tr_as("month", "Nov"),
    tr_as("month", "Dec"),
)


def date_and_time(seconds: float) -> str:
    when = time.localtime(seconds)
    month, clock = _MONTHS[when.tm_mon - 1], time.strftime("%H:%M", when)
    return tr("{day} {month} {year}, {time}", day=when.tm_mday, month=month, year=when.tm_year, time=clock)


def iso_day(seconds: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(seconds))
