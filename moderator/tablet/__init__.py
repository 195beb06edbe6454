"""The tablet's edition, in which Python runs in the browser, and its publishing."""
