"""Small hand histories, written from the parts that a test is about."""

STARS = (
    "PokerStars Hand #7: Hold'em No Limit ($1/$2 USD) - 2026/01/02 3:04:05 ET"
)
BLINDS = "Bo: posts small blind $1\nCy: posts big blind $2"
RUN_OUT = """*** FLOP *** [2c 7d 9h]
*** TURN *** [2c 7d 9h] [Js]
*** RIVER *** [2c 7d 9h Js] [3c]"""
STEAL = """Ann: raises $4 to $6
Bo: folds
Cy: folds
Uncalled bet ($4) returned to Ann
Ann collected $5 from pot"""


def history(
    play=STEAL,
    total="$5 | Rake $0",
    *,
    header=STARS,
    posts=BLINDS,
    stacks=(100, 100, 100),
    dealt="As Ah",
    results="Seat 1: Ann (button)",
):
    """A hand among Ann, whose history it is, Bo and Cy."""
    seats = "\n".join(
        f"Seat {n}: {name} (${stack} in chips)"
        for n, name, stack in zip(
            "123", ["Ann", "Bo", "Cy"], stacks, strict=True
        )
    )
    return f"""{header}
Table 'Test' 6-max Seat #1 is the button
{seats}
{posts}
*** HOLE CARDS ***
Dealt to Ann [{dealt}]
{play}
*** SUMMARY ***
Total pot {total}
{results}
"""


def all_in(ending="Ann collected $201 from pot", run_out=RUN_OUT, **parts):
    """Ann's aces against Cy's kings, for a pot of $201."""
    play = f"""Ann: raises $98 to $100 and is all-in
Bo: folds
Cy: calls $98 and is all-in
{run_out}
*** SHOW DOWN ***
Cy: shows [{parts.pop("shown", "Ks Kh")}]
{ending}"""
    return history(play, parts.pop("total", "$201 | Rake $0"), **parts)


def numbered(text, number):
    return text.replace("Hand #7", f"Hand #{number}")
