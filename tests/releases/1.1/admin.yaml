/admin/:
  fields: [q]
/admin/auth/:
  fields: [q]
/admin/auth/group/:
  fields: [q]
/admin/auth/group/add/:
  fields: [name, permissions]
/admin/axes/:
  fields: [q]
/admin/axes/accessattempt/:
  fields: [action, index, q, select_across]
  filters: [attempt_time__gte, attempt_time__lt, locked_out, path_info]
  actions: [cleanup_expired_attempts, delete_selected]
/admin/axes/accessattempt/<id>/change/: {}
/admin/axes/accessattempt/<id>/delete/:
  fields: [post]
/admin/axes/accessattempt/<id>/history/: {}
/admin/classes/:
  fields: [q]
/admin/classes/assignment/:
  fields: [action, index, q, select_across]
  filters: [activity__exact, created__gte, created__lt, same_cards__exact]
  actions: [delete_with_work]
/admin/classes/assignment/<id>/change/: {}
/admin/classes/assignment/<id>/history/: {}
/admin/classes/attempt/:
  fields: [q]
  filters: [assignment__activity__exact, created__gte, created__lt]
/admin/classes/attempt/<id>/change/: {}
/admin/classes/attempt/<id>/history/: {}
/admin/classes/livequiz/:
  fields: [action, index, q, select_across]
  filters: [activity__exact, created__gte, created__lt, is_running__exact]
  actions: [finish]
/admin/classes/livequiz/<id>/change/: {}
/admin/classes/livequiz/<id>/history/: {}
/admin/classes/liveseat/:
  fields: [q]
  filters: [created__gte, created__lt]
/admin/classes/liveseat/<id>/change/: {}
/admin/classes/liveseat/<id>/history/: {}
/admin/classes/membership/:
  fields: [action, index, q, select_across]
  filters: [created__gte, created__lt, player__is_pupil__exact]
  actions: [remove_pupil, reset_pupil]
/admin/classes/membership/<id>/change/: {}
/admin/classes/membership/<id>/history/: {}
/admin/classes/schoolclass/:
  fields: [action, index, q, select_across]
  filters: [created__gte, created__lt, is_open__exact]
  actions: [close_code, delete_selected, renew_code]
/admin/classes/schoolclass/<id>/change/:
  fields: [name, teachers]
/admin/classes/schoolclass/<id>/delete/:
  fields: [post]
/admin/classes/schoolclass/<id>/history/: {}
/admin/classes/schoolclass/add/:
  fields: [name, teachers]
/admin/game/:
  fields: [q]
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
/admin/game/prediction/:
  fields: [q]
  filters: [created__gte, created__lt, finished_at__isempty]
/admin/game/prediction/<id>/change/: {}
/admin/game/prediction/<id>/history/: {}
/admin/game/setdrill/:
  fields: [q]
  filters: [created__gte, created__lt, finished_at__isempty]
/admin/game/setdrill/<id>/change/: {}
/admin/game/setdrill/<id>/history/: {}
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
/admin/players/:
  fields: [q]
/admin/players/idempotencykey/:
  fields: [q]
  filters: [created__gte, created__lt]
/admin/players/idempotencykey/<id>/change/: {}
/admin/players/idempotencykey/<id>/history/: {}
/admin/players/player/:
  fields: [action, index, q, select_across]
  filters: [is_active__exact, is_pupil__exact, is_staff__exact, last_seen__gte, last_seen__lt,
    username__isempty]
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
/admin/players/ratelimitcounter/:
  fields: [q]
  filters: [expires__gte, expires__lt]
/admin/players/ratelimitcounter/<id>/change/: {}
/admin/players/ratelimitcounter/<id>/history/: {}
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
/admin/poker/:
  fields: [q]
/admin/poker/linkedrange/:
  fields: [q]
  filters: [last_used__gte, last_used__lt]
/admin/poker/linkedrange/<id>/change/: {}
/admin/poker/linkedrange/<id>/history/: {}
/admin/poker/question/:
  fields: [q]
  filters: [asked__gte, asked__lt, case__exact, correct__exact, correct__isnull,
    workout__drill__exact]
/admin/poker/question/<id>/change/: {}
/admin/poker/question/<id>/history/: {}
/admin/poker/review/:
  fields: [q]
  filters: [created__gte, created__lt, is_whole__exact]
/admin/poker/review/<id>/change/: {}
/admin/poker/review/<id>/history/: {}
/admin/poker/reviewedhand/:
  fields: [q]
  filters: [agrees__exact, game__exact, is_all_in__exact, is_showdown__exact]
/admin/poker/reviewedhand/<id>/change/: {}
/admin/poker/reviewedhand/<id>/history/: {}
/admin/poker/savedrange/:
  fields: [q]
  filters: [created__gte, created__lt]
/admin/poker/savedrange/<id>/change/: {}
/admin/poker/savedrange/<id>/history/: {}
/admin/poker/workout/:
  fields: [q]
  filters: [case__exact, created__gte, created__lt, drill__exact, game__exact]
/admin/poker/workout/<id>/change/: {}
/admin/poker/workout/<id>/history/: {}
/admin/trumps/:
  fields: [q]
/admin/trumps/battle/:
  fields: [q]
  filters: [created__gte, created__lt, field__exact, outcome__exact]
/admin/trumps/battle/<id>/change/: {}
/admin/trumps/battle/<id>/history/: {}
/admin/trumps/entrant/:
  fields: [q]
  filters: [away__exact, bot, withdrawn__exact]
/admin/trumps/entrant/<id>/change/: {}
/admin/trumps/entrant/<id>/history/: {}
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
/admin/trumps/invitation/:
  fields: [q]
  filters: [created__gte, created__lt, declined__exact]
/admin/trumps/invitation/<id>/change/: {}
/admin/trumps/invitation/<id>/history/: {}
/admin/trumps/match/:
  fields: [action, index, q, select_across]
  filters: [created__gte, created__lt, rated__exact, status__exact]
  actions: [cancel, play_out]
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
/admin/trumps/packsnapshot/:
  fields: [q]
  filters: [created__gte, created__lt]
/admin/trumps/packsnapshot/<id>/change/: {}
/admin/trumps/packsnapshot/<id>/history/: {}
/admin/trumps/pairing/:
  fields: [q]
  filters: [finished__exact]
/admin/trumps/pairing/<id>/change/: {}
/admin/trumps/pairing/<id>/history/: {}
/admin/trumps/photo/:
  fields: [q]
  filters: [pictures__packs__shared__exact]
/admin/trumps/photo/<id>/change/: {}
/admin/trumps/photo/<id>/history/: {}
/admin/trumps/picture/:
  fields: [q]
  filters: [created__gte, created__lt]
/admin/trumps/picture/<id>/change/: {}
/admin/trumps/picture/<id>/history/: {}
/admin/trumps/ratedgame/:
  fields: [q]
  filters: [created__gte, created__lt, outcome__exact]
/admin/trumps/ratedgame/<id>/change/: {}
/admin/trumps/ratedgame/<id>/history/: {}
/admin/trumps/rating/:
  fields: [action, index, q, select_across]
  filters: [is_program__exact]
  actions: [change_list]
/admin/trumps/rating/<id>/change/: {}
/admin/trumps/rating/<id>/history/: {}
/admin/trumps/seat/:
  fields: [q]
  filters: [bot, is_open__exact, outcome__exact, resigned__exact]
/admin/trumps/seat/<id>/change/: {}
/admin/trumps/seat/<id>/history/: {}
/admin/trumps/storedpack/:
  fields: [action, index, q, select_across]
  filters: [created__gte, created__lt, player__isempty, shared__exact]
  actions: [delete_packs, stop_sharing]
/admin/trumps/storedpack/<id>/change/: {}
/admin/trumps/storedpack/<id>/history/: {}
/admin/trumps/tournament/:
  fields: [action, index, q, select_across]
  filters: [created__gte, created__lt, format__exact, status__exact]
  actions: [delete_tournaments, end_tournaments]
/admin/trumps/tournament/<id>/change/: {}
/admin/trumps/tournament/<id>/history/: {}
