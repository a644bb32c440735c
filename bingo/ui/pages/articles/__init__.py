"""The three articles that this project grew from, beside what we compute."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from bingo.ui.controls import Control, Controls, link_to
from bingo.ui.link import Choice, Reader, ReadLink
from bingo.ui.messages.scene import ClaimRow, ClaimsBlock, Scene, Section, Source
from bingo.ui.pages.articles.claims import ARTICLES, Statement
from bingo.ui.scenes import Page, Table, View

FIRST = Choice("first", "The first article", "length", {id: id for id in ARTICLES})


def _try_it(id: str, number: int, claim: Statement) -> Control:
    return link_to(f"{id}{number}", "Try it →", claim.link)


@dataclass(frozen=True)
class Articles(View):
    """The view of all three articles."""

    first: str
    has_why = False

    @classmethod
    def read(cls, reader: Reader) -> "Articles":
        """The view at a link."""
        return cls(reader.read(FIRST))

    def controls(self, link: ReadLink) -> Controls:
        every = ((id, enumerate(article().claims)) for id, article in ARTICLES.items())
        return Controls(in_picture=[_try_it(id, *each) for id, claims in every for each in claims])

    def _section(self, id: str) -> Section:
        article = ARTICLES[id]()
        rows = [
            ClaimRow(each.says, each.finds, each.agrees, each.note, _try_it(id, n, each).data())
            for n, each in enumerate(article.claims)
        ]
        opening, claims = (
            f"**{article.credit}** {article.praise}",
            ClaimsBlock(rows, article.picture),
        )
        source = Source(str(urlsplit(article.url).hostname), article.url)
        return Section(article.question, [opening, claims], source)

    def scene(self) -> Scene:
        order = sorted(ARTICLES, key=lambda id: id != self.first)
        return Scene("", [], [], PAGE.question, document=list(map(self._section, order)))

    def table(self) -> Table:
        every = (claim for article in ARTICLES.values() for claim in article().claims)
        rows = ([claim.says, claim.finds, int(claim.agrees), claim.note] for claim in every)
        return Table("", ["it_says", "we_find", "agrees", "why"], rows)


PAGE = Page(
    "articles",
    "Articles",
    "Three articles, checked",
    [FIRST],
    Articles.read,
    in_menu=False,
)
