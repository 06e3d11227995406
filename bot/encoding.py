"""Text files as Windows and its editors save them."""

import codecs


def sniff_encoding(start: bytes) -> str:
    """The encoding of a file that begins with these bytes and with an ASCII character."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start[1:2] == b"\0":
        return "utf-16-le"
    if start[:1] == b"\0":
        return "utf-16-be"
    return "utf-8-sig"


def decode_text(data: bytes) -> str:
    encoding = sniff_encoding(data)
    if encoding == "utf-8-sig":
        data = data.replace(b"\0", b"")  # PowerShell's >> appends UTF-16 to a UTF-8 file
    return data.decode(encoding)
