"""The game's text syntax: nested sections of `key=value;` fields."""

import codecs
import re
from dataclasses import dataclass, field

from extratores.formats import limits
from extratores.formats.errors import FormatError, gettext_noop
from extratores.formats.text import fold, game_text
from site_config.lib.text import decode

SPACE = " \t\r\n"
COMMENT = re.compile(r"//[^\r\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
# Also what old editors leave behind: a stray semicolon, NUL, the end-of-file mark of DOS.
GAP = re.compile(r"[ \t\r\n;\0\x1a]*")
OPENING = re.compile(r"\[([^\]]*+)\][ \t\r\n]*+\{")
FIELD = re.compile(r"(?!\[)([^=]*+)=([^;]*+);")
INTEGER = re.compile(r"([+-]?)0*([0-9]{1,18})")

SYNTAX = gettext_noop("%(file)s: the text is cut off or has a syntax error near “%(text)s”.")
TOO_MANY_SECTIONS = gettext_noop("%(file)s: the text has more than %(limit)d sections.")


def integer(value: str) -> int:
    """
    >>> integer("3.9"), integer("-12x"), integer(".4")
    (3, -12, 0)
    """
    return int(match[1] + match[2]) if (match := INTEGER.match(value)) else 0


@dataclass(slots=True)
class Section:
    """Its name and its keys are in lower case."""

    name: str
    fields: dict[str, str] = field(default_factory=dict)
    sections: list["Section"] = field(default_factory=list)

    def find(self, name: str) -> "Section | None":
        return next((section for section in self.sections if section.name == name), None)

    def inside(self, name: str) -> list["Section"]:
        return section.sections if (section := self.find(name)) else []

    def integer(self, key: str, missing: int = 0) -> int:
        return integer(self.fields[key]) if key in self.fields else missing


def without_comments(data: bytes) -> str:
    marked = data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return COMMENT.sub(" ", decode(data) if marked else game_text(data))


def _syntax_error(excerpt: str) -> FormatError:
    return FormatError(SYNTAX, {"text": " ".join(re.findall(r"[!-~]+", excerpt))})


def parse(data: bytes) -> Section:
    text = without_comments(data)
    root = Section("")
    stack = [root]
    at = count = 0
    while (gap := GAP.match(text, at)) and (at := gap.end()) < len(text):
        if text[at] == "}":
            at += 1
            if len(stack) > 1:
                stack.pop()
        elif match := FIELD.match(text, at):
            stack[-1].fields[fold(match[1].strip(SPACE))] = match[2].strip(SPACE)
            at = match.end()
        elif match := OPENING.match(text, at):
            count += 1
            if count > limits.SECTIONS:
                raise FormatError(TOO_MANY_SECTIONS, {"limit": limits.SECTIONS})
            if len(stack) > limits.SECTION_DEPTH:
                raise FormatError(limits.TOO_DEEP, {"limit": limits.SECTION_DEPTH})
            section = Section(fold(match[1].strip(SPACE)))
            stack[-1].sections.append(section)
            stack.append(section)
            at = match.end()
        elif len(stack) == 1 and root.sections and not _has_section(text, at):
            break
        else:
            raise _syntax_error(text[at : at + 40])
    # One missing brace is sloppiness; more is a file that was cut off.
    if len(stack) > 2:
        raise _syntax_error(text[-40:])
    return root


def _has_section(text: str, at: int) -> bool:
    return re.compile(r"\][ \t\r\n]*+\{").search(text, at) is not None
