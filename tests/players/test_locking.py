import pytest

from cardsite.classes.services.classes import create_class
from cardsite.players.models import Player
from cardsite.refusals import NoPlayer


def test_a_player_who_was_just_deleted_is_refused_a_quota(player):
    Player.objects.filter(pk=player.pk).delete()
    with pytest.raises(NoPlayer):
        create_class(player, "7B")
