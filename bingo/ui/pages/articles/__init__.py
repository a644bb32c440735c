"""The three articles that this project grew from, beside what we compute."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from bingo.ui.controls import Control, Controls, Data, link_to
from bingo.ui.link import Choice, Link
from bingo.ui.pages.articles.claims import ARTICLES, Claim
from bingo.ui.scenes import Page, Scene, Table, View

FIRST = Choice("first", "The first article", "length", {id: id for id in ARTICLES})


def _try_it(id: str, number: int, claim: Claim) -> Control:
    return link_to(f"{id}{number}", "Try it →", claim.link)


@dataclass(frozen=True)
class Articles(View):
    """The view of all three articles."""

    first: str
    has_why = False

    @classmethod
    def read(cls, link: Link) -> "Articles":
        """The view at a link."""
        return cls(link.read(FIRST))

    def controls(self, link: Link) -> Controls:
        every = ((id, enumerate(article().claims)) for id, article in ARTICLES.items())
        return Controls(in_picture=[_try_it(id, *each) for id, claims in every for each in claims])

    def _section(self, id: str) -> Data:
        article = ARTICLES[id]()
        rows = [
            vars(claim) | {"link": _try_it(id, number, claim).data()}
            for number, claim in enumerate(article.claims)
        ]
        source = {"name": str(urlsplit(article.url).hostname), "url": article.url}
        claims = {"kind": "claims", "rows": rows, "panel": article.picture}
        blocks = [f"**{article.credit}** {article.praise}", claims]
        return {"title": article.question, "source": source, "blocks": blocks}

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
