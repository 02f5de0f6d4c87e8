"""Runs an admin action as a person does: choose it, then confirm."""


def choose(client, listing, action, *rows):
    ids = [getattr(row, "pk", row) for row in rows]
    return client.post(listing, {"action": action, "_selected_action": ids})


def confirm(client, listing, action, *rows):
    listed = choose(client, listing, action, *rows).context["rows"]
    form = {
        "action": action,
        "_selected_action": [row.pk for row, _ in listed],
        "replaces": [mark for _, mark in listed],
    }
    return client.post(listing, form, follow=True)
