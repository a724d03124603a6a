import pytest

from game.core.base.actions import Action, Click
from game.core.content.phrases import Raw
from game.core.kit import grid

ROWS = ["abcd", "eeef", "ghij", "klmn"]


@pytest.fixture
def board(play):
    """A player on a small board of letters, and its cursor."""

    def start(*changes, **options):
        player, made = play(None, "tutorials=false", *changes), []

        async def script(stage):
            def describe(cell):
                return grid.Piece(Raw(ROWS[cell[0]][cell[1]]), "ui.check")

            made.append(cursor := grid.Cursor(stage, 4, describe, **options))
            while True:
                given = await cursor.input({Action.DOUBLE})
                if given is Action.DOUBLE:
                    given = await cursor.menu({}, {Click("own"): Raw("Own")})
                if cell := cursor.clicked(given):
                    cursor.jump(cell)
                elif given and not cursor.obey(given):
                    stage.say(Raw(f"got {given.target}"))

        player.director.stack.begin(script)
        return player, made[0]

    return start


def test_a_move_sounds_the_cell_and_the_edge_bumps(board):
    player, cursor = board()
    assert player.do("left").sounds == ["ui.edge"] and cursor.cell == (0, 0)
    heard = player.do("right")
    assert (heard.sounds, heard.texts, cursor.cell) == (["ui.check"], ["b"], (0, 1))


@pytest.mark.parametrize("size", range(2, 10))
def test_place_gives_the_column_and_pitch_the_row(size):
    across = [grid.place((0, n), size)[0] for n in range(size)]
    pitches = [grid.pitch((n, 0), size) for n in range(size)]
    assert across == sorted(set(across)) and across[0] == pytest.approx(-across[-1])
    assert pitches == sorted(set(pitches), reverse=True)


def test_the_name_follows_the_sound_and_a_quick_move_drops_it(board):
    player, _ = board(lead=0.1)
    assert player.do("right", "right", "listen").texts == ["c"]


def test_names_can_be_off_but_never_in_a_terminal(board):
    player, _ = board("match3.names=false", names="match3.names")
    assert player.do("right").texts == []
    player.director.use("text")
    assert player.do("down").texts == ["e, row 2, column 2"]
    assert player.do("scan").texts == ["row 2: e times 3, f"]


def test_mono_says_the_column(board):
    player, _ = board("audio.mono=true")
    assert player.do("right", "down").texts == ["b, column 2", "e"]


def test_a_scan_goes_along_the_row_then_down_the_column(board):
    player, _ = board()
    row, column = (player.do("scan", "listen").of("sound") for _ in range(2))
    cells = [*((0, n) for n in range(4)), *((n, 0) for n in range(4))]
    places = [pytest.approx(grid.place(cell, 4), abs=1e-4) for cell in cells]
    assert [[each["at"] for each in scan] for scan in (row, column)] == [places[:4], places[4:]]


def test_a_press_ends_a_scan_and_acts(board):
    player, cursor = board()
    assert len(player.do("scan", "down", "listen").sounds) == 2 and cursor.cell == (1, 0)


@pytest.mark.parametrize(
    ("entry", "answer"),
    [
        ("Where", "c, row 1, column 3"),
        ("Neighbours", "above: the edge, below: e, to the left: b, to the right: d"),
        ("Read this row", "row 1: a, b, c, d"),
        ("Read this column", "column 3: c, e, i, m"),
        ("Own", "got own"),
    ],
)
def test_the_menu_reads_the_board_and_remembers_the_choice(board, entry, answer):
    player, _ = board()
    player.do("point cell:0,2", "double")
    assert player.choose(entry).texts == [answer]
    assert player.do("double", "double").texts[-1] == answer


def test_a_click_off_the_board_moves_nothing(board):
    player, cursor = board()
    assert player.do("point cell:3,1").texts == ["l, row 4, column 2"]
    player.do("point cell:4,0", "point cell:x")
    assert cursor.cell == (3, 1)


def test_a_pointer_is_not_told_to_press_a_key(play):
    player = play("match3", "tutorials=false")
    told = " ".join(player.do("device pointer", "listen", "help", "listen").texts)
    assert "Use the menu to scan" in told and "F3" not in told
