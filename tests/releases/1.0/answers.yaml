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
    account.name, account.time_zone, account.username, guess, guess.drill_answers,
    guess.drill_answers.answer, guess.drill_answers.correct, guess.drill_answers.created,
    guess.drill_answers.day, guess.drill_answers.explanation, guess.drill_answers.feedback,
    guess.drill_answers.kind, guess.drill_answers.milliseconds, guess.drill_answers.practice,
    guess.drill_answers.prompt, guess.drill_answers.rating, guess.drill_answers.response,
    guess.drill_answers.stack_name, guess.drill_schedule, guess.drill_schedule.active,
    guess.drill_schedule.answer, guess.drill_schedule.ask_at, guess.drill_schedule.difficulty,
    guess.drill_schedule.due_on, guess.drill_schedule.kind, guess.drill_schedule.prompt,
    guess.drill_schedule.reviewed_on, guess.drill_schedule.stability, guess.drill_schedule.stack,
    guess.drill_schedule.state, guess.drill_schedule.step, guess.drill_schedule.streak,
    guess.rounds, guess.rounds.chance, guess.rounds.created, guess.rounds.cut_card,
    guess.rounds.finished, guess.rounds.guesses, guess.rounds.guesses.card, guess.rounds.guesses.correct,
    guess.rounds.guesses.explanation, guess.rounds.guesses.feedback, guess.rounds.guesses.named,
    guess.rounds.guesses.position, guess.rounds.guesses.response, guess.rounds.id,
    guess.rounds.kind, guess.rounds.number_correct, guess.rounds.percent_correct,
    guess.rounds.position, guess.rounds.remaining, guess.rounds.size, guess.rounds.stack_name,
    guess.rounds.stack_position, guess.rounds.study_cards, guess.rounds.study_seconds,
    guess.stacks, guess.stacks.cards, guess.stacks.credit, guess.stacks.id, guess.stacks.name,
    guess.stacks.note, guess.stacks.warnings, heroes, heroes.battles, heroes.battles.card,
    heroes.battles.card.id, heroes.battles.card.name, heroes.battles.card.popularity,
    heroes.battles.card.size, heroes.battles.card.skill, heroes.battles.card.strength,
    heroes.battles.created, heroes.battles.field, heroes.battles.id, heroes.battles.number,
    heroes.battles.opponent_card, heroes.battles.opponent_card.id, heroes.battles.opponent_card.name,
    heroes.battles.opponent_card.popularity, heroes.battles.opponent_card.size, heroes.battles.opponent_card.skill,
    heroes.battles.opponent_card.strength, heroes.battles.outcome, heroes.deck, heroes.deck.id,
    heroes.deck.name, heroes.deck.popularity, heroes.deck.size, heroes.deck.skill,
    heroes.deck.strength, matches, matches.match_record, matches.match_record.best_streak,
    matches.match_record.draws, matches.match_record.losses, matches.match_record.streak,
    matches.match_record.wins, matches.matches, matches.matches.created, matches.matches.id,
    matches.matches.outcome, matches.matches.pack_name, matches.matches.resigned,
    matches.matches.rounds, matches.matches.rounds.card, matches.matches.rounds.number,
    matches.matches.rounds.picked, matches.matches.rounds.stat, matches.matches.rounds.won,
    matches.matches.status, matches.matches.your_turn, packs, packs.pack_drafts,
    packs.pack_drafts.created, packs.pack_drafts.id, packs.pack_drafts.name, packs.pack_drafts.rows,
    packs.pack_drafts.sheet, packs.packs, packs.packs.cards, packs.packs.cards.name,
    packs.packs.cards.values, packs.packs.created, packs.packs.id, packs.packs.link,
    packs.packs.name, packs.packs.revision, packs.packs.shared, packs.packs.shipped,
    packs.packs.size, packs.packs.stats, packs.packs.stats.lower_wins, packs.packs.stats.name,
    packs.packs.stats.unit, poker, poker.poker_workouts, poker.poker_workouts.answered,
    poker.poker_workouts.answers, poker.poker_workouts.case, poker.poker_workouts.created,
    poker.poker_workouts.drill, poker.poker_workouts.finished, poker.poker_workouts.id,
    poker.poker_workouts.number_correct, poker.poker_workouts.question, poker.poker_workouts.question.board,
    poker.poker_workouts.question.choices, poker.poker_workouts.question.hands, poker.poker_workouts.question.position,
    poker.poker_workouts.question.prompt, poker.poker_workouts.seconds_each, poker.poker_workouts.size]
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
    7: operations, 8: floor}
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
  keys: [chance, created, cut_card, finished, guesses, id, kind, number_correct,
    percent_correct, position, remaining, size, stack_name, stack_position, study_cards,
    study_seconds]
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
  keys: [deadline, id, invite_url, outcome, pack_name, picker, pot, recent_rounds,
    recent_rounds.cards, recent_rounds.cards.card, recent_rounds.cards.card.name,
    recent_rounds.cards.card.values, recent_rounds.cards.seat, recent_rounds.cards.value,
    recent_rounds.number, recent_rounds.picker, recent_rounds.pot, recent_rounds.stat,
    recent_rounds.timed_out, recent_rounds.winner, rematch, round, round_limit, seats,
    seats.cards, seats.kind, seats.name, seats.outcome, seats.resigned, stats, stats.lower_wins,
    stats.name, stats.unit, status, turn_seconds, your_card, your_card.name, your_card.values,
    your_seat, your_turn]
an unchanged match:
  status: 304
  Idempotency-Window: '86400'
  Allow: [GET, HEAD, OPTIONS]
  Cache-Control: [private, no-cache]
  ETag: present
manual: [api, architecture, bots, cards, client, contributing, equity, guess, index,
  matches, packs, performance, poker, running, sort, trumps]
cookies: [csrftoken, sessionid]
