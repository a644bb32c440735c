"""The parameters that every page takes, which say for whom and on what it is shown."""

from bingo.ui.link.fields import Parameters, Switch
from bingo.ui.link.words import Title

PROJECTOR = Switch("projector", "Projector", False)
BARE = Switch("bare", "The picture alone", False)
PUPIL = Switch("pupil", "A pupil’s view", False)
TASK = Title("task", "Their task", "", 500)
PARAMETERS: Parameters = PROJECTOR, BARE, PUPIL, TASK
