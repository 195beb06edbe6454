"""What can go wrong with saved data. Each error's text is a sentence for the host."""


class StorageError(Exception):
    pass


class NotSaved(StorageError):
    """The write failed, and the file is as it was."""


class Damaged(StorageError):
    """The file cannot be read. It is left as it is."""


class NewerFormat(StorageError):
    """A later version of the app wrote the file. It is left as it is."""


class InUse(StorageError):
    """Another copy of the app has the data folder."""
