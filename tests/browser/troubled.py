"""The app with troubles, each of which lasts while a file of its name lies in a folder.

- `full`: the queue has no room.
- `held`: no odds are cheap, and those that follow an event's page are put off.
- `slow`: every job stays half done.
- `broken`: the best board on /grid fails.
"""

from pathlib import Path

from bingo.server import cheap, component, queue
from bingo.ui.pages.grid.best import Best
from tests.waiting import wait_until

RUN, SCENE = queue.Queue.run, Best.scene
RESULT_IF_CHEAP = cheap.result_if_cheap


def show(path, folder):
    """Answers as the page at `path` does, with the troubles that `folder` names."""

    def has(trouble):
        return Path(folder, trouble).exists()

    def run(self, on_progress, job, *args, **options):
        if has("held") and job.__name__ == "odds":
            raise queue.Busy
        wait_until(lambda: not has("slow") or on_progress(0, 0.5), "the end of a slow job")
        return RUN(self, on_progress, job, *args, **options)

    queue.Queue.run, component.POLLS_BEFORE_A_RETRY = run, 1
    queue.MOST_QUEUED = 0 if has("full") else 1
    cheap.result_if_cheap = lambda find: None if has("held") else RESULT_IF_CHEAP(find)
    Best.scene = lambda view: 1 / 0 if has("broken") else SCENE(view)
    component.show(path)
