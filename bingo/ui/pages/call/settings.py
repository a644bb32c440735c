"""The parameters that say what the caller has on show. They are not part of the event."""

from bingo.ui.hosting.fields import Claiming, Names
from bingo.ui.link import Changes, Parameters, Switch

CLAIM = Claiming("claim", "Check card", None)
CLAIMANTS = Names("claim_names", "The claimants’ names", {})
"""Each is keyed by the claimant's number as a player."""
SUMMARY = Switch("summary", "The results, shown", False)
PARAMETERS: Parameters = CLAIM, CLAIMANTS, SUMMARY

NO_CLAIM: Changes = {CLAIM.name: None, CLAIMANTS.name: None}
TO_THE_CALLS: Changes = {**NO_CLAIM, SUMMARY.name: None}
