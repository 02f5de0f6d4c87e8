"""What the operator is told about a loaded file's secret key."""

from cardsite.site.services.secret_key import KeyOutcome, key_file

REPORTS = {
    KeyOutcome.SAME: (
        "This site's secret key fits it, so its players stay signed in."
    ),
    KeyOutcome.ADOPTED: (
        "Its secret key is now this site's, so its players stay signed in."
    ),
    KeyOutcome.OVERRIDDEN: (
        "CARDSITE_SECRET_KEY is not the key in that file, so its players are "
        "signed out and its guests cannot reach their progress. The file's "
        "key is now in {path}. Before anyone plays, unset the variable or "
        "set it to that key, and restart the site."
    ),
    KeyOutcome.NOT_NEEDED: (
        "That file holds no secret key, but this site's key fits it, so its "
        "players stay signed in."
    ),
    KeyOutcome.MISSING: (
        "That file holds no secret key. Without the old site's key its "
        "players are signed out, and its guests cannot reach their progress. "
        "Before anyone plays, copy the old site's secret-key to {path}, or "
        "set CARDSITE_SECRET_KEY as it was there."
    ),
}


def key_report(outcome: KeyOutcome) -> str:
    return REPORTS[outcome].format(path=key_file())
