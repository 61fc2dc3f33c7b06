"""CSV as a spreadsheet in the reader's language expects it."""

from django.utils.formats import get_format


def column_separator() -> str:
    """A decimal comma takes semicolons."""
    return ";" if get_format("DECIMAL_SEPARATOR") == "," else ","


def decimal_cell(number: str) -> str:
    return number.replace(".", get_format("DECIMAL_SEPARATOR"))
