"""What a host can do to an event, and the rules for each action."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import ne
from random import Random

from bingo.event.claims import earned
from bingo.event.deal import Deal
from bingo.event.model import Event, Plan, Prize, Record, Tie, Win
from bingo.limits import BadInput
from bingo.wording.numbers import listed


@dataclass(frozen=True)
class Revise:
    """The action that changes the plan or the deal."""

    plan: Plan
    deal: Deal


@dataclass(frozen=True)
class Award:
    """The action that gives a prize to some cards, or with none to a card from outside the deal."""

    prize: Prize
    cards: Sequence[int]
    names: Mapping[int, str] = field(default_factory=dict)
    """The winners' names, by their numbers as players."""
    by_lot: bool = False
    """Whether a tie is settled by lot. If not, it is shared."""


@dataclass(frozen=True)
class UndoPrize:
    """The action that takes back this game's latest win."""


@dataclass(frozen=True)
class GoToGame:
    """The action that goes to another game. Each game keeps its own calls and prizes."""

    game: int


@dataclass(frozen=True)
class Finish:
    """The action that ends the night. It changes nothing, but asks first if a prize is unwon."""


@dataclass(frozen=True)
class Restart:
    """The action that starts again with the same cards, as after a rehearsal."""


Action = Revise | Award | UndoPrize | GoToGame | Finish | Restart


@dataclass(frozen=True)
class NeedsConfirmation:
    """An action that is made only if the host says yes."""

    reason: str
    event: Event
    """The result of saying yes. If it has no identity it is a new event, and the old one stays."""


def apply(event: Event, action: Action) -> Event | NeedsConfirmation:
    """The event after an action, or the question to ask first. A refusal raises BadInput."""
    match action:
        case Revise(plan, deal):
            return _revise(event, plan, deal)
        case Award():
            return _award(event, action)
        case UndoPrize():
            return _undo_prize(event)
        case GoToGame(game):
            return _go_to_game(event, game)
        case Finish():
            return _unless_unwon(event, event)
        case Restart():
            fresh = Event("", event.plan, event.deal)
            return NeedsConfirmation("That would clear the calls and the winners.", fresh)


def _revise(event: Event, plan: Plan, deal: Deal) -> Event | NeedsConfirmation:
    if not event.deal.issued:
        return replace(event, plan=plan, deal=deal)
    if not deal.has_cards_of(event.deal):
        reason = f"That would change the cards of deal {event.deal.code}, which players may hold."
        return NeedsConfirmation(reason, Event("", plan, replace(deal, issued=0)))
    if deal.players < event.deal.issued:
        reason = (
            f"There are cards out for {event.deal.issued:,} players. "
            "To count fewer, give their numbers under More, in Who came."
        )
        return NeedsConfirmation(reason, Event("", plan, replace(deal, issued=deal.players)))
    if game := _first_altered(event, plan):
        return NeedsConfirmation(
            f"That would change game {game:,}, which has begun.", Event("", plan, deal)
        )
    game = min(event.game, len(plan.games)) if plan.night else event.game
    return Event(event.identity, plan, deal, replace(event.record, game=game))


def _first_altered(event: Event, plan: Plan) -> int:
    """The first game already begun that a new plan would alter, or 0.

    The game being played may gain prizes. Where one game is played again and again, the plan
    speaks only of the game being played and those after it. Where a night loses a game, the names
    of the prizes tell whether a later game with the same stages has taken its place.
    """
    old, repeats = event.plan, not (event.plan.night or plan.night)
    for game in event.record.begun:
        if repeats and game < event.game:
            continue
        before, after = (
            {(prize.stage, prize.pattern): prize.count for prize in each.prizes(game)}
            for each in (old, plan)
        )
        gains = all(after.get(stage, 0) >= count for stage, count in before.items())
        names = ([prize.name for prize in each.prizes(game)] for each in (old, plan))
        shifted = len(plan.games) < len(old.games) and ne(*names)
        if (
            shifted
            or plan.balls != old.balls
            or not (gains if game == event.game else before == after)
        ):
            return game
    return 0


def _with_ties(event: Event, wins: Sequence[Win], last: Win, by_lot: bool = False) -> Event:
    """The event with these wins, and the outcome of any tie among those claimed with `last`.

    The lot follows from the event and its calls, so that asking again cannot change it.
    """
    stage = [n for n, win in enumerate(wins) if (win.game, win.stage) == (last.game, last.stage)]
    tied = [n for n in stage if wins[n].claimed == last.claimed]
    count = next((each.count for each in event.prizes if each.stage == last.stage), len(stage))
    left = max(1, count - (len(stage) - len(tied)))
    outcomes = dict.fromkeys(tied, Tie.SHARED if len(tied) > left else Tie.NONE)
    if by_lot and len(tied) > left:
        luck = Random(f"{event.identity} {last.game} {last.stage} {event.called}")
        drawn = luck.sample(sorted(tied, key=lambda n: wins[n].card), left)
        outcomes = {n: Tie.WON_LOT if n in drawn else Tie.LOST_LOT for n in tied}
    settled = (replace(win, tie=outcomes.get(n, win.tie)) for n, win in enumerate(wins))
    return replace(event, record=replace(event.record, wins=tuple(settled)))


def _award(event: Event, award: Award) -> Event:
    prize, call = award.prize, len(event.called)
    if not call or prize not in event.claimable:
        raise BadInput(f"The prize for {prize.way} cannot be won now.")
    completed = earned(event, prize, award.cards) if award.cards else {0: call}
    if len(completed) < len(award.cards):
        raise BadInput(f"That card has not won the prize for {prize.way}.")
    wins = list(event.record.wins)
    for card, won_on in completed.items():
        holder = card and event.deal.holder(card)
        name = award.names.get(holder, "")
        wins.append(
            Win(event.game, prize.stage, card, holder, won_on, call, Tie.NONE, name, prize.name)
        )
    return _with_ties(event, wins, wins[-1], award.by_lot)


def _undo_prize(event: Event) -> Event:
    if not event.wins:
        return event
    wins = list(event.record.wins)
    place = max(n for n, win in enumerate(wins) if win.game == event.game)
    last = wins.pop(place)
    return _with_ties(event, wins, last)


def _unless_unwon(event: Event, after: Event) -> Event | NeedsConfirmation:
    """The event after leaving a game, or a question if that game has a prize left."""
    if not event.unwon:
        return after
    ways = listed((prize.way for prize in event.unwon), "or")
    return NeedsConfirmation(f"Game {event.game:,} still needs a winner for {ways}.", after)


def _go_to_game(event: Event, game: int) -> Event | NeedsConfirmation:
    if not (stages := {prize.stage for prize in event.plan.prizes(game)}):
        raise BadInput(f"The night ends with game {len(event.plan.games)}.")
    moved = replace(event, record=Record(game, event.record.calls, event.record.wins))
    if game > event.game:
        return _unless_unwon(event, moved)
    if any(win.stage not in stages for win in moved.wins):
        raise BadInput(f"Game {game:,} had another way to win. Choose that again first.")
    return _unless_unwon(event, moved) if event.called else moved
