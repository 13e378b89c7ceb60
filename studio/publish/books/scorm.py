"""The HTML book as a SCORM 1.2 package."""

from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from studio.publish.books.html_book import write_html
from studio.publish.books.markup import about, template
from studio.publish.publication import Publication


def write_scorm(publication: Publication, file: IO[bytes]) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as package:
        package.writestr("imsmanifest.xml", template("imsmanifest.xml").render(about(publication)))
        with package.open("index.html", "w") as page:
            write_html(publication, page, bookmark="scorm.js")
