"""Reads a folder of picture books: one folder each, with a `book.json`."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ValidationError

from story.errors import NextleafError
from story.value import explain


class BookPage(BaseModel):
    # A wordless page may have null.
    text: Annotated[str, BeforeValidator(lambda text: text or "")] = ""
    image: str | None = None


class ListedBook(BaseModel):
    title: str | None = None
    language: str | None = None
    pages: list[BookPage]


def read_books(folder: Path) -> list[list[tuple[str, Path]]]:
    """Each book's pages that have both words and a picture."""
    books = []
    for path in sorted(folder.glob("*/book.json")):
        pages = read_book(path).pages
        books.append([(p.text, path.parent / p.image) for p in pages if p.image and p.text.strip()])
    if len(books := [book for book in books if len(book) > 1]) < 2:
        raise NextleafError(f"{folder} needs at least two books, each a folder with a book.json.")
    return books


def read_words(folder: Path) -> dict[str, list[str]]:
    """Each book's pages that have words, by the name of its folder."""
    books = {
        path.parent.name: texts
        for path in sorted(folder.glob("*/book.json"))
        if (texts := [page.text for page in read_book(path).pages if page.text.strip()])
    }
    if not books:
        raise NextleafError(f"{folder} needs at least one book: a folder with a book.json that has words.")
    return books


def read_book(path: Path) -> ListedBook:
    try:
        return ListedBook.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except (ValidationError, UnicodeError) as error:
        fault = explain(error) if isinstance(error, ValidationError) else "it is not UTF-8"
        raise NextleafError(f"{path} cannot be read: {fault}.") from None
