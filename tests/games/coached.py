"""A deaf beginner, who does what a lesson's prompt says once it is gold, and nothing else."""

KEYS = {"Left": "left", "Right": "right", "Up": "up", "Down": "down", "Space": "tap", "Enter": "double"}


def prompt(screen):
    """The action that is named, and whether it is lit; or None."""
    for label in screen.labels():
        *words, key = label.node().get_wtext().split() or [""]
        if words[-1:] == ["Press"] and len(words) <= 2:
            return KEYS[key], label.get_color_scale()[0] < 0.5
    return None


def obey(screen, until, reaction=0.2, limit=120):
    """Until a line or sound whose id begins so. Returns all that happened."""
    player, first = screen.player, len(screen.player.heard)
    end, screen.window.render = player.now + limit, lambda: None  # the scene graph is enough
    while player.now < end:
        action, lit = prompt(screen) or (None, False)
        watching = "Watch how" in screen.texts()
        steps = [f"wait {reaction}", action, "wait 0.36"] if lit and not watching else ["wait 0.06"]
        if player.do(*steps).starting(until):
            return type(player.heard)(player.heard[first:])
    raise AssertionError(f"no {until} within {limit} s")
