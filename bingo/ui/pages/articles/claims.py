"""What each article says, as published. Our side and the verdict are computed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from bingo.cards import UK90, Grid
from bingo.counting import count_cards, count_profiles
from bingo.counting.scale import EARTH_AGE_YEARS, SECONDS_PER_YEAR, WORLD_PEOPLE, PrintRun
from bingo.dealing import deal
from bingo.game import Game
from bingo.marks import fewest_marks
from bingo.marks.boards import best_boards
from bingo.odds import Odds, calls_to_win
from bingo.patterns import FullCard
from bingo.simulation.wall import dealt_wall
from bingo.ui import pictures
from bingo.ui.messages.drawings import DrawnPanel
from bingo.ui.pages.cards import panels
from bingo.ui.pages.grid.settings import Puzzle
from bingo.wording.numbers import amount, listed, percent

SYMMETRIES = 8  # A square's turns and mirror images.


@dataclass(frozen=True)
class Statement:
    """What an article says, what we find, and the page that shows it."""

    says: str
    finds: str
    agrees: bool
    note: str
    link: str


@dataclass(frozen=True)
class Article:
    """A published article: its question, its source, its claims and a picture to go with them."""

    question: str
    credit: str
    url: str
    praise: str
    claims: Sequence[Statement]
    picture: DrawnPanel


def _span(odds: Odds, tail: float) -> str:
    return f"{odds.quantile(tail)} to {odds.quantile(1 - tail)}"


@cache
def _length() -> Article:
    card, link = Grid(1, 24, 75), "odds?game=any&"
    party, world, stocked = (
        calls_to_win(card, FullCard(), cards=n) for n in (50, WORLD_PEOPLE, WORLD_PEOPLE * 10**7)
    )
    late, early = party.by(69), party.by(56)
    claims = [
        Statement(
            "50 players need 61 to 68 calls, 8 times in 10",
            _span(party, 0.1),
            _span(party, 0.1) == "61 to 68",
            "A card is any 24 of 75 numbers.",
            f"{link}players=50",
        ),
        Statement(
            "They are done by call 69 with chance 99%, and before call 57 with chance 1%",
            f"{late:.2%} and {early:.2%}",
            (round(100 * late), round(100 * early)) == (99, 1),
            "The same, to more digits.",
            f"{link}players=50&call=69",
        ),
        Statement(
            "7.8 billion players need 33 to 39 calls",
            _span(world, 0.01),
            _span(world, 0.01) == "33 to 39",
            "From 1% to 99% of games.",
            f"{link}view=crowd&players=7.8e9",
        ),
        Statement(
            "With 10 million cards each, a win on call 24 is almost certain",
            f"{percent(stocked.by(24))}; the median is call {stocked.quantile(0.5)}",
            stocked.by(24) > 0.99,
            "Its formula is right, but its notebook loses the figure to rounding in floats.",
            f"{link}players=7.8e9&each=1e7&call=24",
        ),
    ]
    played = dealt_wall(Game(card, FullCard(), 50), 1, 12)
    return Article(
        "How long does a full card take?",
        "By Pieter Marres.",
        "https://quantsense.io/en/blogs/bingo-but-how-long-will-it-take/",
        "Its method is sound, and its figures hold from a party to the whole world.",
        claims,
        pictures.wall(card, played, range(76), "Twelve of 50 cards, as one fills up"),
    )


@cache
def _count() -> Article:
    loose, link = replace(UK90, min_per_column=0), "cards?empty=1"
    ways, counts = count_profiles(loose), count_cards(loose)
    run, its_year = PrintRun(counts.number_sets), 31_536_600
    world, amazon = (round(100 * share) for share in (run.world_forests, run.amazons))
    claims = [
        Statement(
            "27,876 ways to share the numbers among the columns, and 24,069,639,359,475,000 cards",
            f"{ways:,} and {run.cards:,}",
            (ways, run.cards) == (27_876, 24_069_639_359_475_000),
            "A column may be empty here. With a number in each, as on real tickets, there are "
            f"{count_cards(UK90).number_sets:,}.",
            f"{link}&why=add",
        ),
        Statement(
            "They take 240,696,393,595 trees: 8% of the world’s, or 62% of the Amazon’s",
            f"{round(run.trees):,}: {world}% and {amazon}%",
            (round(run.trees), world, amazon) == (240_696_393_595, 8, 62),
            f"At {run.cards_per_sheet} cards a sheet, and {run.sheets_per_tree:,} sheets a tree.",
            f"{link}&why=years",
        ),
        Statement(
            "One a second takes 763,228,736 years",
            f"{round(run.years):,}",
            round(run.years) == 763_228_736,
            f"It takes a year as {its_year:,} seconds. With leap days it has {SECONDS_PER_YEAR:,}.",
            f"{link}&why=years",
        ),
        Statement(
            "That is 15% of the Earth’s age",
            percent(float(run.earth_ages)),
            round(100 * run.earth_ages) == 15,
            f"We take the Earth to be {amount(EARTH_AGE_YEARS)} years old.",
            f"{link}&why=years",
        ),
        Statement(
            "Two cards with the same numbers always win together",
            "Always" if counts.printed == run.cards else "For the full house; not for a row",
            counts.printed == run.cards,
            "The same numbers can be printed in other rows.",
            f"{link}&why=printings",
        ),
    ]
    return Article(
        "How many 90-ball cards are there?",
        "“How Many Possible Unique 90-Ball Bingo Cards Are There?”, at Bingo Websites.",
        "https://www.bingowebsites.org.uk/articles/bingo-game-guides/"
        "how-many-possible-90-ball-bingo-cards/",
        "Its count is right to the last digit, and so are its trees.",
        claims,
        panels.sample(UK90, deal(UK90, 1, seed=1)[0], headed=False),
    )


@cache
def _marks() -> Article:
    small, large = ([fewest_marks(n, n).marks for n in sizes] for sizes in (range(1, 5), (5, 6, 7)))
    boards, puzzle = len(best_boards(7, 7)), Puzzle(7, 7, diagonals=True, free=False)
    claims = [
        Statement(
            "N = 1 to 4 take 1, 3, 6 and 11 marks",
            listed(map(str, small)),
            small == [1, 3, 6, 11],
            "One diagonal is enough on these.",
            "grid?size=4",
        ),
        Statement(
            "N = 5, 6 and 7 take 17, 25 and 34",
            listed(map(str, large)),
            large == [17, 25, 34],
            "Its boards use one diagonal. Both together save marks.",
            "grid?size=7&why=cases",
        ),
        Statement(
            "The best boards seem to be turns of one board",
            f"For N = 7 there are {boards}",
            boards <= SYMMETRIES,
            f"One board has at most {SYMMETRIES} turns and mirror images.",
            "grid?size=7&gallery=1",
        ),
    ]
    return Article(
        "How few marks make N lines?",
        "“Minimum Moves to Win Bingo!”, at vishwarajanand.com.",
        "https://vishwarajanand.com/tech/minimum-moves-to-win-bingo/",
        "It finds the best small boards and a neat rule, and says itself that it has no proof.",
        claims,
        puzzle.drawn(puzzle.best(), "A best board", large[-1]).replace(caption=()),
    )


ARTICLES = {"length": _length, "count": _count, "marks": _marks}
