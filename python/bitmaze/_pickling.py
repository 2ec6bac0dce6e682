from . import _core

PICKLE_VERSION = 2


def check_pickle_version(version: int) -> None:
    if version > PICKLE_VERSION:
        raise ValueError(
            f"this pickle has format version {version}, and needs a later bitmaze than {_core.VERSION}"
        )
