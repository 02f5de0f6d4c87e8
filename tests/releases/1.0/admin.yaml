/admin/: {}
/admin/auth/: {}
/admin/auth/group/:
  fields: [q]
/admin/auth/group/add/:
  fields: [name, permissions]
/admin/axes/: {}
/admin/axes/accessattempt/:
  fields: [action, index, q, select_across]
  filters: [attempt_time__gte, attempt_time__lt, locked_out, path_info]
  actions: [cleanup_expired_attempts, delete_selected]
/admin/axes/accessattempt/<id>/change/: {}
/admin/axes/accessattempt/<id>/delete/:
  fields: [post]
/admin/axes/accessattempt/<id>/history/: {}
/admin/game/: {}
/admin/game/drillanswer/:
  fields: [q]
  filters: [created__gte, created__lt, kind__exact, practice__exact, rating__exact]
/admin/game/drillanswer/<id>/change/: {}
/admin/game/drillanswer/<id>/history/: {}
/admin/game/drillitem/:
  fields: [q]
  filters: [active__exact, due_on__gte, due_on__lt, kind__exact, state__exact]
/admin/game/drillitem/<id>/change/: {}
/admin/game/drillitem/<id>/history/: {}
/admin/game/stack/:
  fields: [action, index, q, select_across]
  filters: [created__gte, created__lt, published__exact]
  actions: [clear_schedules, delete_stacks]
/admin/game/stack/<id>/change/: {}
/admin/game/stack/<id>/history/: {}
/admin/game/storedguess/:
  fields: [q]
  filters: [correct__exact, round__kind__exact]
/admin/game/storedguess/<id>/change/: {}
/admin/game/storedguess/<id>/history/: {}
/admin/game/storedround/:
  fields: [q]
  filters: [created__gte, created__lt, finished_at__isempty, kind__exact]
/admin/game/storedround/<id>/change/: {}
/admin/game/storedround/<id>/history/: {}
/admin/login/:
  fields: [next, password, username]
/admin/password_change/:
  fields: [new_password1, new_password2, old_password]
/admin/players/: {}
/admin/players/player/:
  fields: [action, index, q, select_across]
  filters: [is_active__exact, is_staff__exact, last_seen__gte, last_seen__lt, username__isempty]
  actions: [delete_selected, issue_player_id]
/admin/players/player/<id>/change/:
  fields: [birthdate, email, groups, is_active, is_staff, is_superuser, nickname,
    time_zone, username]
/admin/players/player/<id>/delete/:
  fields: [post]
/admin/players/player/<id>/history/: {}
/admin/players/player/<id>/password/:
  fields: [password1, password2, set-password, unset-password, usable_password, username]
/admin/players/player/add/:
  fields: [password1, password2, usable_password, username]
/admin/players/retrykey/:
  fields: [q]
  filters: [created__gte, created__lt]
/admin/players/retrykey/<id>/change/: {}
/admin/players/retrykey/<id>/history/: {}
/admin/players/usage/:
  fields: [q]
  filters: [expires__gte, expires__lt]
/admin/players/usage/<id>/change/: {}
/admin/players/usage/<id>/history/: {}
/admin/poker/: {}
/admin/poker/question/:
  fields: [q]
  filters: [asked__gte, asked__lt, case__exact, correct__exact, correct__isnull,
    workout__drill__exact]
/admin/poker/question/<id>/change/: {}
/admin/poker/question/<id>/history/: {}
/admin/poker/workout/:
  fields: [q]
  filters: [case__exact, created__gte, created__lt, drill__exact]
/admin/poker/workout/<id>/change/: {}
/admin/poker/workout/<id>/history/: {}
/admin/trumps/: {}
/admin/trumps/battle/:
  fields: [q]
  filters: [created__gte, created__lt, field__exact, outcome__exact]
/admin/trumps/battle/<id>/change/: {}
/admin/trumps/battle/<id>/history/: {}
/admin/trumps/herocard/:
  fields: [q]
  filters: [name]
/admin/trumps/herocard/<id>/change/: {}
/admin/trumps/herocard/<id>/history/: {}
/admin/trumps/herodeck/:
  fields: [action, index, q, select_across]
  filters: [player__last_seen__gte, player__last_seen__lt]
  actions: [give_cards]
/admin/trumps/herodeck/<id>/change/: {}
/admin/trumps/herodeck/<id>/history/: {}
/admin/trumps/match/:
  fields: [action, index, q, select_across]
  filters: [created__gte, created__lt, status__exact]
  actions: [play_out]
/admin/trumps/match/<id>/change/: {}
/admin/trumps/match/<id>/history/: {}
/admin/trumps/matchrecord/:
  fields: [q]
  filters: [player__last_seen__gte, player__last_seen__lt]
/admin/trumps/matchrecord/<id>/change/: {}
/admin/trumps/matchrecord/<id>/history/: {}
/admin/trumps/matchround/:
  fields: [q]
  filters: [timed_out__exact]
/admin/trumps/matchround/<id>/change/: {}
/admin/trumps/matchround/<id>/history/: {}
/admin/trumps/packdraft/:
  fields: [q]
  filters: [created__gte, created__lt]
/admin/trumps/packdraft/<id>/change/: {}
/admin/trumps/packdraft/<id>/history/: {}
/admin/trumps/seat/:
  fields: [q]
  filters: [is_open__exact, outcome__exact, resigned__exact]
/admin/trumps/seat/<id>/change/: {}
/admin/trumps/seat/<id>/history/: {}
/admin/trumps/storedpack/:
  fields: [action, index, q, select_across]
  filters: [created__gte, created__lt, player__isempty, shared__exact]
  actions: [delete_packs, stop_sharing]
/admin/trumps/storedpack/<id>/change/: {}
/admin/trumps/storedpack/<id>/history/: {}
