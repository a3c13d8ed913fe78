"""Zips and file names. Nothing is unpacked to disk, so a name in a zip is only ever text."""

import hashlib
import io
import re
import zlib
from collections.abc import Mapping
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ...learning.errors import InvalidInputError
from ..answers.submissions import LARGEST_FILE, TOO_LARGE, File, is_work

MOST_FILES = 20_000
MOST_UNPACKED = 200_000_000  # bytes
LONGEST_NAME = 200  # bytes, which leaves room for an ending
UNSAFE = re.compile(r"^\.|[^\w .,@+=()'-]")
DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)  # on Windows


def unpack(content: bytes) -> list[File]:
    """The files in a zip. One that is too large or damaged comes with its fault."""
    try:
        archive = ZipFile(io.BytesIO(content))
    except BadZipFile, ValueError, NotImplementedError:
        raise InvalidInputError("This is not a whole zip; download it again.") from None
    with archive:
        paths = {entry: entry.filename.replace("\\", "/") for entry in archive.infolist()}
        size = sum(entry.file_size for entry in paths if entry.file_size <= LARGEST_FILE)
        if len(paths) > MOST_FILES or size > MOST_UNPACKED:
            raise InvalidInputError(
                f"A zip may hold {MOST_FILES:,} files, and unpack to {MOST_UNPACKED:,} bytes."
            )
        return [_read(archive, entry, path) for entry, path in paths.items() if is_work(path)]


def unwrapped(files: list[File]) -> list[File]:
    """Without the one folder that holds them all, as when a class's folder was zipped."""
    folders = {file.path.rpartition("/")[0].partition("/")[0] for file in files}
    if len(files) < 2 or len(folders) > 1 or "" in folders or "_assignsubmission_" in min(folders):
        return files
    return [file._replace(path=file.path.partition("/")[2]) for file in files]


def pack(files: Mapping[str, bytes]) -> bytes:
    """A zip of these files, by name."""
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()


def file_name(student: str) -> str:
    """An id as a name that any system can save. What it cannot is escaped as in an address."""
    name = UNSAFE.sub(lambda found: _escaped(found[0]), student)
    if DEVICE.match(name):
        name = _escaped(name[0]) + name[1:]
    if len(encoded := name.encode()) <= LONGEST_NAME:
        return name
    digest = hashlib.sha256(encoded).hexdigest()[:16]
    return encoded[: LONGEST_NAME - len(digest)].decode(errors="ignore") + digest


def _escaped(character: str) -> str:
    return "".join(f"%{byte:02X}" for byte in character.encode(errors="replace"))


def _read(archive: ZipFile, entry: ZipInfo, path: str) -> File:
    if entry.file_size > LARGEST_FILE:
        return File(path, fault=TOO_LARGE)
    # The other methods cannot be stopped at the size that the entry declares.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return File(path, fault="The file is compressed in an unusual way; zip it again.")
    try:
        with archive.open(entry) as file:
            return File(path, file.read(LARGEST_FILE))
    except BadZipFile, zlib.error, EOFError, RuntimeError, ValueError:
        return File(path, fault="The file is damaged, or has a password.")
