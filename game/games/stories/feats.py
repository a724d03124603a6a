"""The achievements of our six stories, judged at an ending so that none gives a story away as it plays."""

from game.games.stories.scene import Scene
from game.storybook.story import Conditional

VOICES = ("debt", "sixteen", "whatif", "ear", "abacus", "grudge", "later")
# By story: the achievement, and what it asks of the counters.
FEATS = {
    "yinian": ("voices", Conditional(needs=dict.fromkeys(VOICES, 1))),
    "shouye": ("turned", Conditional(needs={"turned": 1, "found": 1})),
    "houzhen": ("minute", Conditional(needs={"guess": 55}, unless={"guess": 66})),
    "fu": ("orbit", Conditional(needs={"held": 6})),
}
SIX = ("linxia", "yinian", "shouye", "houzhen", "yisheng", "fu")


def judge(show: Scene) -> None:
    """Also when a story is opened, for the endings that an older save holds."""
    stage, story, ending = show.stage, show.story, show.telling.ending
    if story.id not in SIX:
        return
    found = len(show.save.found(story))
    if found:
        stage.profile.reach(f"{story.id}.endings", found)
    earned = {
        "six": all(stage.profile.total(f"{each}.endings") for each in SIX),
        "shelf": found == len(story.endings),
        "hint": ending == show.seeking,
    }
    if ending and story.id in FEATS:
        name, condition = FEATS[story.id]
        earned[name] = condition.holds(show.telling.counters)
    for name in filter(earned.get, earned):
        stage.award(f"story.{name}")
