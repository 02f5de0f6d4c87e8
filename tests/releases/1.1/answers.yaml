/ready:
  status: 200
  Content-Type: application/json
  Cache-Control: [max-age=0, no-cache, no-store, must-revalidate, private]
  keys: [status]
/api/v1/me/export:
  status: 200
  Content-Disposition: attachment; filename="cardsite.json"
  Content-Type: application/json
  Idempotency-Window: '86400'
  Allow: [GET, HEAD, OPTIONS]
  Cache-Control: [private, no-cache]
  keys: [account, account.birthdate, account.created, account.email, account.has_password,
    account.name, account.nickname, account.public_name, account.time_zone, account.username,
    classes, classes.created, classes.id, classes.name, classes.pupils, classes.pupils.id,
    classes.pupils.name, classes.role, classes.teachers, classes.teachers.id, classes.teachers.username,
    guess, guess.drill_answers, guess.drill_answers.answer, guess.drill_answers.correct,
    guess.drill_answers.created, guess.drill_answers.day, guess.drill_answers.explanation,
    guess.drill_answers.feedback, guess.drill_answers.kind, guess.drill_answers.milliseconds,
    guess.drill_answers.practice, guess.drill_answers.prompt, guess.drill_answers.rating,
    guess.drill_answers.response, guess.drill_answers.stack_name, guess.drill_schedule,
    guess.drill_schedule.active, guess.drill_schedule.answer, guess.drill_schedule.ask_at,
    guess.drill_schedule.difficulty, guess.drill_schedule.due_on, guess.drill_schedule.kind,
    guess.drill_schedule.prompt, guess.drill_schedule.reviewed_on, guess.drill_schedule.stability,
    guess.drill_schedule.stack, guess.drill_schedule.state, guess.drill_schedule.step,
    guess.drill_schedule.streak, guess.drill_schedule.taught, guess.pegs, guess.rounds,
    guess.rounds.backwards, guess.rounds.chance, guess.rounds.created, guess.rounds.cut_card,
    guess.rounds.finished, guess.rounds.group_size, guess.rounds.guesses, guess.rounds.guesses.card,
    guess.rounds.guesses.correct, guess.rounds.guesses.explanation, guess.rounds.guesses.feedback,
    guess.rounds.guesses.milliseconds, guess.rounds.guesses.named, guess.rounds.guesses.position,
    guess.rounds.guesses.response, guess.rounds.id, guess.rounds.kind, guess.rounds.number_correct,
    guess.rounds.percent_correct, guess.rounds.position, guess.rounds.remaining,
    guess.rounds.size, guess.rounds.stack_name, guess.rounds.stack_position, guess.rounds.study_cards,
    guess.rounds.study_groups, guess.rounds.study_seconds, guess.set_drills, guess.set_drills.answered,
    guess.set_drills.answers, guess.set_drills.created, guess.set_drills.finished,
    guess.set_drills.id, guess.set_drills.number_correct, guess.set_drills.question,
    guess.set_drills.question.kind, guess.set_drills.question.position, guess.set_drills.question.prompt,
    guess.set_drills.question.text, guess.set_drills.size, guess.set_drills.stack_name,
    guess.stacks, guess.stacks.cards, guess.stacks.credit, guess.stacks.id, guess.stacks.name,
    guess.stacks.note, guess.stacks.warnings, heroes, heroes.battles, heroes.battles.card,
    heroes.battles.card.id, heroes.battles.card.name, heroes.battles.card.popularity,
    heroes.battles.card.size, heroes.battles.card.skill, heroes.battles.card.strength,
    heroes.battles.created, heroes.battles.field, heroes.battles.id, heroes.battles.number,
    heroes.battles.opponent_card, heroes.battles.opponent_card.id, heroes.battles.opponent_card.name,
    heroes.battles.opponent_card.popularity, heroes.battles.opponent_card.size, heroes.battles.opponent_card.skill,
    heroes.battles.opponent_card.strength, heroes.battles.outcome, heroes.deck, heroes.deck.id,
    heroes.deck.name, heroes.deck.popularity, heroes.deck.size, heroes.deck.skill,
    heroes.deck.strength, live, live.quizzes, live.quizzes.activity, live.quizzes.assignment,
    live.quizzes.class_id, live.quizzes.created, live.quizzes.id, live.quizzes.size,
    live.quizzes.stage, live.quizzes.step, live.quizzes.title, live.seats, matches,
    matches.challenges, matches.challenges.created, matches.challenges.declined,
    matches.challenges.match, matches.match_record, matches.match_record.best_streak,
    matches.match_record.draws, matches.match_record.losses, matches.match_record.streak,
    matches.match_record.wins, matches.matches, matches.matches.created, matches.matches.id,
    matches.matches.outcome, matches.matches.pack_name, matches.matches.resigned,
    matches.matches.rounds, matches.matches.rounds.card, matches.matches.rounds.number,
    matches.matches.rounds.picked, matches.matches.rounds.stat, matches.matches.rounds.won,
    matches.matches.status, matches.matches.your_turn, matches.pass_and_play, matches.pass_and_play.created,
    matches.pass_and_play.id, matches.pass_and_play.name, matches.pass_and_play.outcome,
    matches.pass_and_play.pack_name, matches.pass_and_play.resigned, matches.pass_and_play.rounds,
    matches.pass_and_play.status, matches.pass_and_play.your_turn, matches.rated_games,
    matches.rated_games.change, matches.rated_games.created, matches.rated_games.deviation,
    matches.rated_games.match, matches.rated_games.number, matches.rated_games.outcome,
    matches.rated_games.value, matches.rating, matches.rating.deviation, matches.rating.games,
    matches.rating.program, matches.rating.provisional, matches.rating.value, packs,
    packs.pack_drafts, packs.pack_drafts.corrections, packs.pack_drafts.created,
    packs.pack_drafts.id, packs.pack_drafts.name, packs.pack_drafts.rows, packs.pack_drafts.sheet,
    packs.packs, packs.packs.cards, packs.packs.cards.name, packs.packs.cards.note,
    packs.packs.cards.picture, packs.packs.cards.shown, packs.packs.cards.values,
    packs.packs.created, packs.packs.id, packs.packs.link, packs.packs.name, packs.packs.number_style,
    packs.packs.revision, packs.packs.shared, packs.packs.shipped, packs.packs.size,
    packs.packs.stats, packs.packs.stats.lower_wins, packs.packs.stats.name, packs.packs.stats.unit,
    packs.photos, packs.photos.jpeg_base64, packs.photos.key, packs.pictures, packs.pictures.created,
    packs.pictures.photo, packs.pictures.picture, packs.pictures.x, packs.pictures.y,
    packs.pictures.zoom, poker, poker.poker_ranges, poker.poker_ranges.created, poker.poker_ranges.id,
    poker.poker_ranges.name, poker.poker_ranges.range, poker.poker_workouts, poker.poker_workouts.answered,
    poker.poker_workouts.answers, poker.poker_workouts.case, poker.poker_workouts.created,
    poker.poker_workouts.drill, poker.poker_workouts.finished, poker.poker_workouts.game,
    poker.poker_workouts.id, poker.poker_workouts.number_correct, poker.poker_workouts.question,
    poker.poker_workouts.question.board, poker.poker_workouts.question.choices, poker.poker_workouts.question.hands,
    poker.poker_workouts.question.position, poker.poker_workouts.question.prompt,
    poker.poker_workouts.seconds_each, poker.poker_workouts.size, poker.reviewed_hands,
    poker.reviewed_hands.adjusted_winnings, poker.reviewed_hands.agrees, poker.reviewed_hands.big_blind,
    poker.reviewed_hands.board, poker.reviewed_hands.cards, poker.reviewed_hands.currency,
    poker.reviewed_hands.game, poker.reviewed_hands.hero, poker.reviewed_hands.is_all_in,
    poker.reviewed_hands.is_repeat, poker.reviewed_hands.is_showdown, poker.reviewed_hands.number,
    poker.reviewed_hands.played, poker.reviewed_hands.pot, poker.reviewed_hands.review,
    poker.reviewed_hands.site, poker.reviewed_hands.site_id, poker.reviewed_hands.site_pot,
    poker.reviewed_hands.site_winners, poker.reviewed_hands.stakes, poker.reviewed_hands.text,
    poker.reviewed_hands.tournament, poker.reviewed_hands.winners, poker.reviewed_hands.winnings,
    poker.reviews, poker.reviews.created, poker.reviews.differences, poker.reviews.hands,
    poker.reviews.id, poker.reviews.name, poker.reviews.skipped, poker.reviews.winnings,
    poker.reviews.winnings.currency, poker.reviews.winnings.points, poker.reviews.winnings.points.adjusted_winnings,
    poker.reviews.winnings.points.hands, poker.reviews.winnings.points.winnings,
    poker.reviews.winnings.total, poker.reviews.winnings.total.adjusted_winnings,
    poker.reviews.winnings.total.hands, poker.reviews.winnings.total.winnings, poker.reviews.winnings.tournament,
    set_work, set_work.assignments, set_work.assignments.activity, set_work.assignments.attempts,
    set_work.assignments.class_id, set_work.assignments.created, set_work.assignments.description,
    set_work.assignments.due, set_work.assignments.id, set_work.assignments.same_cards,
    set_work.assignments.settings, set_work.assignments.settings.cards, set_work.assignments.settings.kind,
    set_work.assignments.title, set_work.attempts, sort, sort.predictions, sort.predictions.answered,
    sort.predictions.answers, sort.predictions.created, sort.predictions.finished,
    sort.predictions.id, sort.predictions.number_correct, sort.predictions.question,
    sort.predictions.question.algorithm, sort.predictions.question.cards, sort.predictions.question.choices,
    sort.predictions.question.position, sort.predictions.question.steps, sort.predictions.question.steps.action,
    sort.predictions.question.steps.cards, sort.predictions.question.steps.comparisons,
    sort.predictions.question.steps.divider, sort.predictions.question.steps.line,
    sort.predictions.question.steps.marked, sort.predictions.question.steps.moves,
    sort.predictions.question.steps.pass_number, sort.predictions.question.steps.settled,
    sort.predictions.question.steps.span, sort.predictions.question.steps.swaps,
    sort.predictions.question.steps.text, sort.predictions.question.steps.writes,
    sort.predictions.question.text, sort.predictions.size, tournaments, tournaments.class,
    tournaments.created, tournaments.deals, tournaments.entered, tournaments.format,
    tournaments.id, tournaments.name, tournaments.organised, tournaments.pack_name,
    tournaments.return_game, tournaments.round, tournaments.round_limit, tournaments.rounds,
    tournaments.status, tournaments.tables, tournaments.turn_seconds, tournaments.withdrawn]
/api/v1/stacks/mnemonica/export:
  status: 200
  Content-Disposition: attachment; filename="mnemonica.csv"
  Content-Type: text/csv; charset=utf-8
  Idempotency-Window: '86400'
  Allow: [GET, HEAD, OPTIONS]
  Cache-Control: [private, no-cache]
  BOM: true
  columns: {1: Position, 2: Card}
/api/v1/drills/answers/export:
  status: 200
  Content-Disposition: attachment; filename="drill-history.csv"
  Content-Type: text/csv; charset=utf-8
  Idempotency-Window: '86400'
  Allow: [GET, HEAD, OPTIONS]
  Cache-Control: [private, no-cache]
  BOM: true
  columns: {1: answered_at, 2: stack_name, 3: kind, 4: prompt, 5: answer, 6: response,
    7: correct, 8: milliseconds, 9: rating, 10: practice}
/api/v1/trumps/packs/{pack_id}/export:
  status: 200
  Content-Disposition: attachment; filename="animals.csv"
  Content-Type: text/csv; charset=utf-8
  Idempotency-Window: '86400'
  Allow: [GET, HEAD, OPTIONS]
  Cache-Control: [private, no-cache]
  BOM: true
  columns: {1: Name, 2: Mass (kg), 3: Legs (lower wins)}
/api/v1/classes/{class_id}/results/export:
  status: 200
  Content-Disposition: attachment; filename="7b-results.csv"
  Content-Type: text/csv; charset=utf-8
  Idempotency-Window: '86400'
  Allow: [GET, HEAD, OPTIONS]
  Cache-Control: [private, no-cache]
  BOM: true
  columns: {1: Name, 2: Three cards, 3: 'Three cards: out of', 4: 'Three cards: attempts',
    5: 'Three cards: status'}
/guess/stacks/mnemonica/export/:
  status: 200
  Content-Disposition: attachment; filename="mnemonica.csv"
  Content-Type: text/csv; charset=utf-8
  Cache-Control: [private, no-cache]
  BOM: true
  columns: {1: Position, 2: Card}
/guess/stacks/{key}/answers/:
  status: 200
  Content-Disposition: attachment; filename="drill-history.csv"
  Content-Type: text/csv; charset=utf-8
  Cache-Control: [private, no-cache]
  BOM: true
  columns: {1: answered_at, 2: stack_name, 3: kind, 4: prompt, 5: answer, 6: response,
    7: correct, 8: milliseconds, 9: rating, 10: practice}
/guess/drills/answers/:
  status: 200
  Content-Disposition: attachment; filename="drill-history.csv"
  Content-Type: text/csv; charset=utf-8
  Cache-Control: [private, no-cache]
  BOM: true
  columns: {1: answered_at, 2: stack_name, 3: kind, 4: prompt, 5: answer, 6: response,
    7: correct, 8: milliseconds, 9: rating, 10: practice}
/sort/growth.csv:
  status: 200
  Content-Disposition: attachment; filename="growth.csv"
  Content-Type: text/csv; charset=utf-8
  Cache-Control: [private, no-cache]
  BOM: true
  columns: {1: algorithm, 2: size, 3: deck, 4: comparisons, 5: swaps, 6: writes,
    7: operations, 8: floor, 9: each_count_is}
/trumps/packs/{pack_id}/export/:
  status: 200
  Content-Disposition: attachment; filename="animals.csv"
  Content-Type: text/csv; charset=utf-8
  Cache-Control: [private, no-cache]
  BOM: true
  columns: {1: Name, 2: Mass (kg), 3: Legs (lower wins)}
a preflight:
  status: 200
  Access-Control-Allow-Origin: '*'
  Content-Type: text/html; charset=utf-8
  Access-Control-Allow-Headers: [accept, authorization, content-type, user-agent,
    x-csrftoken, x-requested-with, playerid, idempotency-key, if-none-match]
  Access-Control-Allow-Methods: [DELETE, GET, OPTIONS, PATCH, POST, PUT]
  Access-Control-Expose-Headers: [ETag, Idempotency-Window, Idempotent-Replayed,
    Retry-After]
a trailing slash:
  status: 200
  Access-Control-Allow-Origin: '*'
  Content-Type: application/json
  Idempotency-Window: '86400'
  Access-Control-Expose-Headers: [ETag, Idempotency-Window, Idempotent-Replayed,
    Retry-After]
  Allow: [GET, HEAD, OPTIONS]
  Cache-Control: [no-store]
  keys: [status]
no route:
  status: 404
  Access-Control-Allow-Origin: '*'
  Content-Type: application/problem+json
  Idempotency-Window: '86400'
  Access-Control-Expose-Headers: [ETag, Idempotency-Window, Idempotent-Replayed,
    Retry-After]
  Cache-Control: [no-store]
  code: not_found
  keys: [code, detail, errors, status, title, type]
/profile with no player:
  status: 400
  Access-Control-Allow-Origin: '*'
  Content-Type: application/json
  Idempotency-Window: '86400'
  WWW-Authenticate: playerid
  Access-Control-Expose-Headers: [ETag, Idempotency-Window, Idempotent-Replayed,
    Retry-After]
  Allow: [GET, HEAD, OPTIONS]
  Cache-Control: [no-store]
  errorCode: 2
  keys: [errorCode, message]
/api/v1/me with no player:
  status: 401
  Access-Control-Allow-Origin: '*'
  Content-Type: application/problem+json
  Idempotency-Window: '86400'
  WWW-Authenticate: playerid
  Access-Control-Expose-Headers: [ETag, Idempotency-Window, Idempotent-Replayed,
    Retry-After]
  Allow: [GET, PATCH, HEAD, OPTIONS]
  Cache-Control: [no-store]
  code: no_player
  keys: [code, detail, errors, status, title, type]
/buy-card retried:
  status: 200
  Content-Type: application/json
  Idempotency-Window: '86400'
  Idempotent-Replayed: 'true'
  Allow: [GET, POST, HEAD, OPTIONS]
  Cache-Control: [no-store]
  keys: [id, name, popularity, size, skill, strength]
/buy-card with a used key:
  status: 409
  Content-Type: application/json
  Idempotency-Window: '86400'
  Allow: [GET, POST, HEAD, OPTIONS]
  Cache-Control: [no-store]
  errorCode: 14
  keys: [errorCode, message]
/buy-card with a bad key:
  status: 400
  Content-Type: application/json
  Idempotency-Window: '86400'
  Allow: [GET, POST, HEAD, OPTIONS]
  Cache-Control: [no-store]
  errorCode: 9
  keys: [errorCode, message]
/buy-card with a bad body:
  status: 400
  Content-Type: application/json
  Idempotency-Window: '86400'
  Allow: [GET, POST, HEAD, OPTIONS]
  Cache-Control: [no-store]
  errorCode: 9
  keys: [errorCode, message]
/buy-card with the wrong method:
  status: 405
  Content-Type: application/json
  Idempotency-Window: '86400'
  Allow: [GET, POST, HEAD, OPTIONS]
  Cache-Control: [no-store]
  errorCode: 10
  keys: [errorCode, message]
/api/v1/rounds retried:
  status: 201
  Content-Type: application/json
  Idempotency-Window: '86400'
  Idempotent-Replayed: 'true'
  Allow: [GET, POST, HEAD, OPTIONS]
  Cache-Control: [no-store]
  keys: [backwards, chance, created, cut_card, finished, group_size, guesses, id,
    kind, number_correct, percent_correct, position, remaining, size, stack_name,
    stack_position, study_cards, study_groups, study_seconds]
/api/v1/rounds with a used key:
  status: 409
  Content-Type: application/problem+json
  Idempotency-Window: '86400'
  Allow: [GET, POST, HEAD, OPTIONS]
  Cache-Control: [no-store]
  code: key_reused
  keys: [code, detail, errors, status, title, type]
/api/v1/rounds with a bad key:
  status: 400
  Content-Type: application/problem+json
  Idempotency-Window: '86400'
  Allow: [GET, POST, HEAD, OPTIONS]
  Cache-Control: [no-store]
  code: invalid_key
  keys: [code, detail, errors, status, title, type]
/api/v1/rounds with a bad body:
  status: 400
  Content-Type: application/problem+json
  Idempotency-Window: '86400'
  Allow: [GET, POST, HEAD, OPTIONS]
  Cache-Control: [no-store]
  code: unreadable_body
  keys: [code, detail, errors, status, title, type]
/api/v1/rounds with the wrong method:
  status: 405
  Content-Type: application/problem+json
  Idempotency-Window: '86400'
  Allow: [GET, POST, HEAD, OPTIONS]
  Cache-Control: [no-store]
  code: wrong_method
  keys: [code, detail, errors, status, title, type]
a match:
  status: 200
  Content-Type: application/json
  Idempotency-Window: '86400'
  Allow: [GET, HEAD, OPTIONS]
  Cache-Control: [private, no-cache]
  ETag: present
  keys: [challenge, deadline, id, invite_url, join_code, outcome, pack_name, picker,
    pot, rated, recent_rounds, recent_rounds.cards, recent_rounds.cards.card, recent_rounds.cards.card.name,
    recent_rounds.cards.card.note, recent_rounds.cards.card.picture, recent_rounds.cards.card.shown,
    recent_rounds.cards.card.values, recent_rounds.cards.seat, recent_rounds.cards.value,
    recent_rounds.number, recent_rounds.picker, recent_rounds.pot, recent_rounds.stat,
    recent_rounds.timed_out, recent_rounds.winner, rematch, round, round_limit, sealed,
    seats, seats.cards, seats.kind, seats.name, seats.outcome, seats.resigned, stats,
    stats.lower_wins, stats.name, stats.unit, status, turn_seconds, why_unrated,
    your_card, your_card.name, your_card.note, your_card.picture, your_card.shown,
    your_card.values, your_seat, your_turn]
an unchanged match:
  status: 304
  Idempotency-Window: '86400'
  Allow: [GET, HEAD, OPTIONS]
  Cache-Control: [private, no-cache]
  ETag: present
manual: [api, architecture, assignments, bots, cards, classic-api, client, contributing,
  deploying, equity, errors, guess, index, matches, packs, pages, performance, pictures,
  poker, printing, ranges, ratings, reviews, running, settings, sort, teachers, tournaments,
  trainer, trumps]
cookies: [csrftoken, sessionid]
