"""Cuts files into the pieces that one call of the colab CLI carries, and joins them again."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO
from urllib.parse import quote, unquote_to_bytes

from ...protocol.reasons import Json
from ..mirror.remote import SourceChangedError, Transfer

# The CLI holds 70 MB and nearly five times its piece, and the app runs four at once. Smaller
# pieces would spend their time starting it.
PIECE_BYTES = 21 * 1024 * 1024
PIECE_PARTS = 500
BLOCK = 1024 * 1024
# Jupyter sends valid UTF-8 as JSON text, in which a zero byte takes six. No such text begins so.
NOT_TEXT = b"\xff"
HASH_BYTES = 32
TIME_BYTES = 8


def to_wire(name: str) -> str:
    """A name is bytes, which need not be UTF-8."""
    return quote(os.fsencode(name))


def from_wire(text: str) -> str:
    return os.fsdecode(unquote_to_bytes(text))


@dataclass(frozen=True)
class Part:
    file: Transfer
    offset: int
    size: int

    @property
    def is_whole(self) -> bool:
        return self.size == self.file.size

    def to_json(self) -> Json:
        return {
            "name": to_wire(self.file.name),
            "offset": self.offset,
            "size": self.size,
            "total": self.file.size,
            "mtime": self.file.mtime_ms,
        }


def cut(files: Sequence[Transfer]) -> Iterator[list[Part]]:
    """Small files share a piece. A large one is cut alike each time, so that a retry resumes."""
    shared: list[Part] = []
    size = 0
    for file in (file for file in files if file.size <= PIECE_BYTES):
        if size + file.size > PIECE_BYTES or len(shared) == PIECE_PARTS:
            yield shared
            shared, size = [], 0
        shared.append(Part(file, 0, file.size))
        size += file.size
    if shared:
        yield shared
    for file in (file for file in files if file.size > PIECE_BYTES):
        for offset in range(0, file.size, PIECE_BYTES):
            yield [Part(file, offset, min(PIECE_BYTES, file.size - offset))]


def size_of(parts: Sequence[Part]) -> int:
    return sum(part.size for part in parts)


def pack(parts: Sequence[Part], path: Path) -> list[str]:
    """Writes a piece for the PC, and returns each part's hash."""
    with path.open("wb") as piece:
        piece.write(NOT_TEXT)
        return [_pack_part(part, piece) for part in parts]


def _pack_part(part: Part, piece: IO[bytes]) -> str:
    digest = hashlib.blake2b(digest_size=HASH_BYTES)
    try:
        source = part.file.path.open("rb")
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError) as error:
        raise SourceChangedError(part.file.name) from error
    with source:
        source.seek(part.offset)
        left = part.size
        while left and (block := source.read(min(left, BLOCK))):
            digest.update(block)
            piece.write(block)
            left -= len(block)
        if left or os.fstat(source.fileno()).st_size != part.file.size:
            raise SourceChangedError(part.file.name)
    return digest.hexdigest()


def has_arrived(parts: Sequence[Part], path: Path) -> bool:
    try:
        return path.stat().st_size >= size_of(parts) + TIME_BYTES + HASH_BYTES
    except FileNotFoundError:
        return False


def unpack(parts: Sequence[Part], path: Path) -> bytes | None:
    """Writes the parts of a piece from the PC into their files; None if it is damaged.

    The parts are followed by the last file's time on the PC, which is returned, and by a hash.
    """
    content = memoryview(path.read_bytes())
    body, digest = content[:-HASH_BYTES], content[-HASH_BYTES:]
    is_right = hashlib.blake2b(body, digest_size=HASH_BYTES).digest() == digest
    if not is_right or len(body) != size_of(parts) + TIME_BYTES:
        return None
    at = 0
    for part in parts:
        with open(os.open(part.file.path, os.O_WRONLY | os.O_CREAT, 0o666), "wb") as target:
            target.seek(part.offset)
            target.write(body[at : at + part.size])
            target.truncate(part.file.size)
        at += part.size
    return bytes(body[at:])
