"""Finding the records in a file or stream, within limits of size and depth."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from itertools import accumulate, chain
from typing import Any, cast

import webencodings

from engine.errors import BadRecord

SIZE_LIMIT = 4 * 1024 * 1024
DEPTH_LIMIT = 32

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_UNDECODED = "\udcff"  # no text decodes to this, whereas a name may really hold U+FFFD
_BOM = "\ufeff"

codecs.register_error("mark", lambda error: (_UNDECODED, cast(UnicodeDecodeError, error).end))


def records_in(source: io.BufferedIOBase, *, line_by_line: bool) -> Iterator[Any | BadRecord]:
    """Each record as parsed JSON, or why it is not. A stream is answered without reading ahead."""
    text, _ = webencodings.iter_decode(iter(source.read1, b""), "utf-8", errors="mark")
    lines = _lines(cast(Iterator[str], text))
    if not line_by_line:
        head = _head(lines)
        if _is_one_record(head):
            yield _parse("".join(head))
            return
        lines = chain(head, lines)
    for line in lines:
        if line.strip():
            yield _parse(line.rstrip("\n"))


def _lines(text: Iterator[str]) -> Iterator[str]:
    """An overlong line is cut just past the limit, and the rest of it is dropped."""
    newlines, line = io.IncrementalNewlineDecoder(None, translate=True), ""
    for chunk in text:
        for piece in io.StringIO(newlines.decode(chunk)):
            line += piece[: SIZE_LIMIT + 2 - len(line)]
            if piece.endswith("\n"):
                yield line.lstrip(_BOM)  # files that were joined keep one each
                line = ""
    yield line.lstrip(_BOM)


def _head(lines: Iterator[str]) -> list[str]:
    head, size = [], 0
    for line in lines:
        head.append(line)
        size += len(line)
        if size > SIZE_LIMIT + 1:
            break
    return head


def _is_one_record(head: list[str]) -> bool:
    """Whether these lines are one record spread out, even a broken one, and not one record each."""
    filled = [line.strip() for line in head if line.strip()]
    if len(filled) < 2:
        return False
    if not isinstance(_parse("".join(head)), BadRecord):
        return True
    whole_records = (
        line for line in filled if line[0] + line[-1] == "{}" and '"format"' in line and '"moves"' in line
    )
    return filled[0][0] in "{[" and isinstance(_parse(filled[0]), BadRecord) and not any(whole_records)


def _parse(text: str) -> Any | BadRecord:
    if len(text.encode(errors="replace")) > SIZE_LIMIT:
        return BadRecord("too-large", limit=SIZE_LIMIT)
    if _UNDECODED in text or "\0" in text:
        return BadRecord("encoding")
    brackets = re.findall(r"[\[\]{}]", _STRING.sub("", text))
    if max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0) > DEPTH_LIMIT:
        return BadRecord("too-deep", limit=DEPTH_LIMIT)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        return BadRecord("not-json", line=str(error.lineno), column=str(error.colno))
    except ValueError:  # a number of thousands of digits
        return BadRecord("not-json", line="?", column="?")
