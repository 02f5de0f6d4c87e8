credentials: {cookieAuth: cookie sessionid, playerid: header playerid}
errors:
  400: [ambiguous, impossible_deal, invalid, invalid_answer, invalid_birthdate, invalid_card,
    invalid_email, invalid_field, invalid_hand, invalid_key, invalid_pack, invalid_peg,
    invalid_range, invalid_seats, invalid_stack, invalid_stat, invalid_step, invalid_ticket,
    invalid_username, name_taken, no_hands, no_known_case, rare_deal, repeated_card,
    too_many_cards, unknown_algorithm, unknown_field, unknown_question, unratable,
    unreadable, unreadable_body, username_taken, weak_password, wrong_code, wrong_password]
  401: [no_player]
  403: [forbidden, sign_up_closed]
  404: [not_found]
  409: [already_answered, already_begun, already_started, class_full, deck_empty,
    deck_full, entries_closed, has_account, key_reused, last_teacher, match_over,
    no_attempts_left, not_entered, not_now, not_started, out_of_turn, past_due, published_stack,
    question_closed, quiz_finished, range_name_taken, round_over, session_ended,
    stale_cover, stale_pack, stale_position, stale_question, stale_round, stale_step,
    stale_turn, still_studying, too_few_entrants, too_many_assignments, too_many_classes,
    too_many_hands, too_many_matches, too_many_packs, too_many_pictures, too_many_ranges,
    too_many_stacks, too_many_tournaments, tournament_full, workout_finished]
  413: [too_large]
  429: [too_many]
  503: [unavailable]
  application/json:
    body: object
    body.: {errorCode: integer, message: string}
  application/problem+json:
    body: object
    body.: {type: string, title: string, status: integer, code: string, detail: string,
      errors: object, errors.*: array, 'errors.*[]': string}
GET /ping:
  operationId: ping_retrieve
  credentials: [none]
  requires: ''
  statuses: [200]
  200:
    application/json:
      body: object
      body.: {status: string}
POST /register:
  operationId: register_create
  credentials: [none]
  requires: birthdate | email | username
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    username: {is: [string], maxLength: 64, minLength: 1}
    birthdate: {is: [string]}
    email: {is: [string], minLength: 1}
  statuses: [200, 400, 403, 413, 429, 503]
  errorCodes: [1 as 400, 4 as 400, 5 as 400, 6 as 400, 9 as 400, 11 as 413, 12 as
      429, 13 as 503, 15 as 403]
  200:
    application/json:
      body: object
      body.:
        playerID: string
        cards: array
        cards[]: object
        cards[].: {id: string, name: string, strength: integer, skill: integer, size: number,
          popularity: number}
GET /profile:
  operationId: profile_retrieve
  credentials: [playerid]
  requires: ''
  statuses: [200, 400, 503]
  errorCodes: [2 as 400, 13 as 503]
  200:
    application/json:
      body: object
      body.: {username: string, birthdate: null | string, email: string}
GET /cards:
  operationId: cards_list
  credentials: [playerid]
  requires: ''
  statuses: [200, 400, 503]
  errorCodes: [2 as 400, 13 as 503]
  200:
    application/json:
      body: array
      body[]: object
      body[].: {id: string, name: string, strength: integer, skill: integer, size: number,
        popularity: number}
GET /next-card:
  operationId: next_card_retrieve
  credentials: [playerid]
  requires: ''
  statuses: [200, 400, 503]
  errorCodes: [2 as 400, 3 as 400, 13 as 503]
  200:
    application/json:
      body: object
      body.: {id: string, name: string, strength: integer, skill: integer, size: number,
        popularity: number}
GET /buy-card:
  operationId: buy_card_retrieve
  credentials: [playerid]
  requires: ''
  header Idempotency-Key: {is: [string]}
  statuses: [200, 400, 409, 413, 503]
  errorCodes: [2 as 400, 8 as 400, 9 as 400, 11 as 413, 13 as 503, 14 as 409]
  200:
    application/json:
      body: object
      body.: {id: string, name: string, strength: integer, skill: integer, size: number,
        popularity: number}
POST /buy-card:
  operationId: buy_card_create
  credentials: [playerid]
  requires: ''
  header Idempotency-Key: {is: [string]}
  statuses: [200, 400, 409, 413, 503]
  errorCodes: [2 as 400, 8 as 400, 9 as 400, 11 as 413, 13 as 503, 14 as 409]
  200:
    application/json:
      body: object
      body.: {id: string, name: string, strength: integer, skill: integer, size: number,
        popularity: number}
POST /battle:
  operationId: battle_create
  credentials: [playerid]
  requires: field
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    field: {is: [string], choices: [strength, skill, size, popularity]}
  statuses: [200, 400, 409, 413, 503]
  errorCodes: [2 as 400, 3 as 400, 7 as 400, 9 as 400, 11 as 413, 13 as 503, 14 as
      409]
  200:
    application/json:
      body: object
      body.:
        outcome: string
        outcome choices: [win, draw, loss]
        card: object
        card.: {id: string, name: string, strength: integer, skill: integer, size: number,
          popularity: number}
        opponentCard: object
        opponentCard.: {id: string, name: string, strength: integer, skill: integer,
          size: number, popularity: number}
GET /api/v1/me:
  operationId: me_retrieve
  credentials: [playerid, cookieAuth]
  requires: ''
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.: {name: string, public_name: string, username: null | string, birthdate: null
          | string, email: string, time_zone: string, has_password: boolean, created: string}
PATCH /api/v1/me:
  operationId: me_partial_update
  credentials: [playerid, cookieAuth]
  requires: ''
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    current_password: {is: [string], default: ''}
    nickname: {is: [string], minLength: 1}
    birthdate: {is: [string]}
    email: {is: [string]}
    time_zone: {is: [string], minLength: 1}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.: {name: string, public_name: string, username: null | string, birthdate: null
          | string, email: string, time_zone: string, has_password: boolean, created: string}
POST /api/v1/me/password:
  operationId: me_password_create
  credentials: [playerid, cookieAuth]
  requires: password
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    current_password: {is: [string], default: ''}
    password: {is: [string], minLength: 1}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
POST /api/v1/me/player-id:
  operationId: me_player_id_create
  credentials: [playerid, cookieAuth]
  requires: ''
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    current_password: {is: [string], default: ''}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.: {player_id: string}
GET /api/v1/me/export:
  operationId: me_export_retrieve
  credentials: [playerid, cookieAuth]
  requires: ''
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json: {body: object, body.*: any}
POST /api/v1/me/deletion:
  operationId: me_deletion_create
  credentials: [playerid, cookieAuth]
  requires: ''
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    current_password: {is: [string], default: ''}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
GET /api/v1/classes:
  operationId: classes_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          id: string
          name: string
          role: string
          join_code: null | string
          is_open: boolean
          teachers: array
          teachers[]: object
          teachers[].: {id: string, username: string}
          created: string
POST /api/v1/classes:
  operationId: classes_create
  credentials: [playerid, cookieAuth]
  requires: name
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    name: {is: [string], minLength: 1}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        id: string
        name: string
        role: string
        join_code: null | string
        is_open: boolean
        teachers: array
        teachers[]: object
        teachers[].: {id: string, username: string}
        created: string
POST /api/v1/classes/join:
  operationId: classes_join_create
  credentials: [playerid, cookieAuth]
  requires: code | name
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    code: {is: [string], maxLength: 40, minLength: 1}
    name: {is: [string], minLength: 1}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        name: string
        role: string
        join_code: null | string
        is_open: boolean
        teachers: array
        teachers[]: object
        teachers[].: {id: string, username: string}
        created: string
GET /api/v1/classes/{class_id}:
  operationId: classes_retrieve
  credentials: [playerid, cookieAuth]
  requires: path class_id
  path class_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        name: string
        role: string
        join_code: null | string
        is_open: boolean
        teachers: array
        teachers[]: object
        teachers[].: {id: string, username: string}
        created: string
PATCH /api/v1/classes/{class_id}:
  operationId: classes_partial_update
  credentials: [playerid, cookieAuth]
  requires: path class_id
  header Idempotency-Key: {is: [string]}
  path class_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    name: {is: [string], minLength: 1}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        name: string
        role: string
        join_code: null | string
        is_open: boolean
        teachers: array
        teachers[]: object
        teachers[].: {id: string, username: string}
        created: string
DELETE /api/v1/classes/{class_id}:
  operationId: classes_destroy
  credentials: [playerid, cookieAuth]
  requires: path class_id
  path class_id: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
POST /api/v1/classes/{class_id}/code/close:
  operationId: classes_code_close_create
  credentials: [playerid, cookieAuth]
  requires: path class_id
  header Idempotency-Key: {is: [string]}
  path class_id: {is: [string]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        name: string
        role: string
        join_code: null | string
        is_open: boolean
        teachers: array
        teachers[]: object
        teachers[].: {id: string, username: string}
        created: string
POST /api/v1/classes/{class_id}/code/renew:
  operationId: classes_code_renew_create
  credentials: [playerid, cookieAuth]
  requires: path class_id
  header Idempotency-Key: {is: [string]}
  path class_id: {is: [string]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        name: string
        role: string
        join_code: null | string
        is_open: boolean
        teachers: array
        teachers[]: object
        teachers[].: {id: string, username: string}
        created: string
GET /api/v1/classes/{class_id}/pupils:
  operationId: classes_pupils_list
  credentials: [playerid, cookieAuth]
  requires: path class_id
  path class_id: {is: [string]}
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].: {id: string, name: string, joined: string, card: null | string}
POST /api/v1/classes/{class_id}/pupils:
  operationId: classes_pupils_create
  credentials: [playerid, cookieAuth]
  requires: path class_id | text
  header Idempotency-Key: {is: [string]}
  path class_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    text: {is: [string], minLength: 1}
    layout: {is: [string], choices: [first_last, last_first, separate, first_only]}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        added: array
        added[]: object
        added[].: {id: string, name: string, joined: string}
        present: array
        present[]: string
        numbered: array
        numbered[]: string
        skipped: array
        skipped[]: string
GET /api/v1/classes/{class_id}/pupils/{pupil_id}:
  operationId: classes_pupils_retrieve
  credentials: [playerid, cookieAuth]
  requires: path class_id | path pupil_id
  path class_id: {is: [string]}
  path pupil_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.: {id: string, name: string, joined: string, card: null | string}
PATCH /api/v1/classes/{class_id}/pupils/{pupil_id}:
  operationId: classes_pupils_partial_update
  credentials: [playerid, cookieAuth]
  requires: path class_id | path pupil_id
  header Idempotency-Key: {is: [string]}
  path class_id: {is: [string]}
  path pupil_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    name: {is: [string], minLength: 1}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.: {id: string, name: string, joined: string}
DELETE /api/v1/classes/{class_id}/pupils/{pupil_id}:
  operationId: classes_pupils_destroy
  credentials: [playerid, cookieAuth]
  requires: path class_id | path pupil_id
  header Idempotency-Key: {is: [string]}
  path class_id: {is: [string]}
  path pupil_id: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
POST /api/v1/classes/{class_id}/pupils/{pupil_id}/reset:
  operationId: classes_pupils_reset_create
  credentials: [playerid, cookieAuth]
  requires: path class_id | path pupil_id
  header Idempotency-Key: {is: [string]}
  path class_id: {is: [string]}
  path pupil_id: {is: [string]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.: {id: string, name: string, joined: string}
POST /api/v1/classes/{class_id}/teachers:
  operationId: classes_teachers_create
  credentials: [playerid, cookieAuth]
  requires: path class_id | username
  header Idempotency-Key: {is: [string]}
  path class_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    username: {is: [string], minLength: 1}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.: {id: string, username: string}
DELETE /api/v1/classes/{class_id}/teachers/{teacher_id}:
  operationId: classes_teachers_destroy
  credentials: [playerid, cookieAuth]
  requires: path class_id | path teacher_id
  header Idempotency-Key: {is: [string]}
  path class_id: {is: [string]}
  path teacher_id: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
GET /api/v1/classes/{class_id}/assignments:
  operationId: classes_assignments_list
  credentials: [playerid, cookieAuth]
  requires: path class_id
  path class_id: {is: [string]}
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].: {id: string, class_id: string, title: string, activity: string,
          description: string, same_cards: boolean, due: null | string, attempts: integer,
          created: string, settings: absent | object, settings.*: any}
POST /api/v1/classes/{class_id}/assignments:
  operationId: classes_assignments_create
  credentials: [playerid, cookieAuth]
  requires: activity | path class_id | title
  header Idempotency-Key: {is: [string]}
  path class_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    title: {is: [string], maxLength: 80, minLength: 1}
    settings: {is: [object], each: {is: [any]}}
    same_cards: {is: [boolean]}
    due: {is: ['null', string]}
    attempts: {is: [integer], maximum: 20, minimum: 1}
    activity: {is: [string], minLength: 1}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.: {id: string, class_id: string, title: string, activity: string, description: string,
        same_cards: boolean, due: null | string, attempts: integer, created: string,
        settings: absent | object, settings.*: any}
GET /api/v1/assignments:
  operationId: assignments_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].: {id: string, class_id: string, title: string, activity: string,
          description: string, same_cards: boolean, due: null | string, attempts: integer,
          created: string, settings: absent | object, settings.*: any}
GET /api/v1/assignments/{assignment_id}:
  operationId: assignments_retrieve
  credentials: [playerid, cookieAuth]
  requires: path assignment_id
  path assignment_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.: {id: string, class_id: string, title: string, activity: string, description: string,
        same_cards: boolean, due: null | string, attempts: integer, created: string,
        settings: absent | object, settings.*: any}
PATCH /api/v1/assignments/{assignment_id}:
  operationId: assignments_partial_update
  credentials: [playerid, cookieAuth]
  requires: path assignment_id
  header Idempotency-Key: {is: [string]}
  path assignment_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    title: {is: [string], maxLength: 80, minLength: 1}
    settings: {is: [object], each: {is: [any]}}
    same_cards: {is: [boolean]}
    due: {is: ['null', string]}
    attempts: {is: [integer], maximum: 20, minimum: 1}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.: {id: string, class_id: string, title: string, activity: string, description: string,
        same_cards: boolean, due: null | string, attempts: integer, created: string,
        settings: absent | object, settings.*: any}
DELETE /api/v1/assignments/{assignment_id}:
  operationId: assignments_destroy
  credentials: [playerid, cookieAuth]
  requires: path assignment_id
  header Idempotency-Key: {is: [string]}
  path assignment_id: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
GET /api/v1/assignments/{assignment_id}/misses:
  operationId: assignments_misses_retrieve
  credentials: [playerid, cookieAuth]
  requires: path assignment_id
  path assignment_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        misses: array
        misses[]: object
        misses[].: {question: string, solution: null | string, asked: integer, missed: integer,
          wrong_answer: string, wrong_answer_count: integer, study_url: string}
POST /api/v1/assignments/{assignment_id}/trials:
  operationId: assignments_trials_create
  credentials: [playerid, cookieAuth]
  requires: path assignment_id
  header Idempotency-Key: {is: [string]}
  path assignment_id: {is: [string]}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.: {predict: absent | string, round: absent | string, drill: absent | string,
        workout: absent | string}
GET /api/v1/assignments/{assignment_id}/attempts:
  operationId: assignments_attempts_list
  credentials: [playerid, cookieAuth]
  requires: path assignment_id
  path assignment_id: {is: [string]}
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  query pupil: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          predict: absent | string
          round: absent | string
          drill: absent | string
          workout: absent | string
          id: string
          assignment: string
          number: integer
          score: integer
          answered: integer
          out_of: integer
          finished: boolean
          late: boolean
          created: string
          finished_at: null | string
          pupil: string
          name: string
          answers: array
          answers[]: object
          answers[].: {question: string, solution: string, response: string, correct: boolean}
POST /api/v1/assignments/{assignment_id}/attempts:
  operationId: assignments_attempts_create
  credentials: [playerid, cookieAuth]
  requires: path assignment_id
  header Idempotency-Key: {is: [string]}
  path assignment_id: {is: [string]}
  statuses: [200, 201, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.: {predict: absent | string, round: absent | string, drill: absent | string,
        workout: absent | string, id: string, assignment: string, number: integer,
        score: integer, answered: integer, out_of: integer, finished: boolean, late: boolean,
        created: string, finished_at: null | string}
  201:
    application/json:
      body: object
      body.: {predict: absent | string, round: absent | string, drill: absent | string,
        workout: absent | string, id: string, assignment: string, number: integer,
        score: integer, answered: integer, out_of: integer, finished: boolean, late: boolean,
        created: string, finished_at: null | string}
GET /api/v1/classes/{class_id}/results:
  operationId: classes_results_retrieve
  credentials: [playerid, cookieAuth]
  requires: path class_id
  path class_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        assignments: array
        assignments[]: object
        assignments[].: {id: string, class_id: string, title: string, activity: string,
          description: string, same_cards: boolean, due: null | string, attempts: integer,
          created: string}
        pupils: array
        pupils[]: object
        pupils[].:
          id: string
          name: string
          results: array
          results[]: object
          results[].: {assignment: string, score: integer, out_of: integer, answered: integer,
            finished: boolean, late: boolean, attempts: integer}
GET /api/v1/classes/{class_id}/results/export:
  operationId: classes_results_export_retrieve
  credentials: [playerid, cookieAuth]
  requires: path class_id
  path class_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    text/csv: {body: string}
GET /api/v1/classes/{class_id}/live:
  operationId: classes_live_list
  credentials: [playerid, cookieAuth]
  requires: path class_id
  path class_id: {is: [string]}
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].: {id: string, class_id: string, title: string, activity: string,
          stage: string, step: integer, size: integer, assignment: null | string,
          created: string}
POST /api/v1/classes/{class_id}/live:
  operationId: classes_live_create
  credentials: [playerid, cookieAuth]
  requires: activity | path class_id
  header Idempotency-Key: {is: [string]}
  path class_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    activity: {is: [string], minLength: 1}
    settings: {is: [object], each: {is: [any]}}
    title: {is: [string], maxLength: 80, minLength: 1}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.: {id: string, class_id: string, title: string, activity: string, stage: string,
        step: integer, size: integer, assignment: null | string, created: string}
GET /api/v1/live/{quiz_id}:
  operationId: live_retrieve
  credentials: [playerid, cookieAuth]
  requires: path quiz_id
  path quiz_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        quiz: object
        quiz.: {id: string, class_id: string, title: string, activity: string, stage: string,
          step: integer, size: integer, assignment: null | string, created: string}
        question: null | object
        question.:
          position: integer
          heading: string
          text: string
          choices: array
          choices[]: object
          choices[].: {key: string, text: string, count: integer | null}
          solution: null | string
          explanation: null | string
        table: null | object
        table.*: any
        pupils: array
        pupils[]: string
        answered: integer
        podium: array
        podium[]: object
        podium[].: {place: integer, name: string, score: integer, seconds: number}
        your_answer: null | string
        your_placing: null | object
        your_placing.: {place: integer, name: string, score: integer, seconds: number}
        your_streak: integer
POST /api/v1/live/{quiz_id}/advance:
  operationId: live_advance_create
  credentials: [playerid, cookieAuth]
  requires: path quiz_id | step
  header Idempotency-Key: {is: [string]}
  path quiz_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    step: {is: [integer], maximum: 10000, minimum: 0}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        quiz: object
        quiz.: {id: string, class_id: string, title: string, activity: string, stage: string,
          step: integer, size: integer, assignment: null | string, created: string}
        question: null | object
        question.:
          position: integer
          heading: string
          text: string
          choices: array
          choices[]: object
          choices[].: {key: string, text: string, count: integer | null}
          solution: null | string
          explanation: null | string
        table: null | object
        table.*: any
        pupils: array
        pupils[]: string
        answered: integer
        podium: array
        podium[]: object
        podium[].: {place: integer, name: string, score: integer, seconds: number}
        your_answer: null | string
        your_placing: null | object
        your_placing.: {place: integer, name: string, score: integer, seconds: number}
        your_streak: integer
POST /api/v1/live/{quiz_id}/answers:
  operationId: live_answers_create
  credentials: [playerid, cookieAuth]
  requires: answer | path quiz_id | position
  header Idempotency-Key: {is: [string]}
  path quiz_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    position: {is: [integer], maximum: 10000, minimum: 1}
    answer: {is: [string], maxLength: 20, minLength: 1}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        quiz: object
        quiz.: {id: string, class_id: string, title: string, activity: string, stage: string,
          step: integer, size: integer, assignment: null | string, created: string}
        question: null | object
        question.:
          position: integer
          heading: string
          text: string
          choices: array
          choices[]: object
          choices[].: {key: string, text: string, count: integer | null}
          solution: null | string
          explanation: null | string
        table: null | object
        table.*: any
        pupils: array
        pupils[]: string
        answered: integer
        podium: array
        podium[]: object
        podium[].: {place: integer, name: string, score: integer, seconds: number}
        your_answer: null | string
        your_placing: null | object
        your_placing.: {place: integer, name: string, score: integer, seconds: number}
        your_streak: integer
POST /api/v1/live/{quiz_id}/finish:
  operationId: live_finish_create
  credentials: [playerid, cookieAuth]
  requires: path quiz_id
  header Idempotency-Key: {is: [string]}
  path quiz_id: {is: [string]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        quiz: object
        quiz.: {id: string, class_id: string, title: string, activity: string, stage: string,
          step: integer, size: integer, assignment: null | string, created: string}
        question: null | object
        question.:
          position: integer
          heading: string
          text: string
          choices: array
          choices[]: object
          choices[].: {key: string, text: string, count: integer | null}
          solution: null | string
          explanation: null | string
        table: null | object
        table.*: any
        pupils: array
        pupils[]: string
        answered: integer
        podium: array
        podium[]: object
        podium[].: {place: integer, name: string, score: integer, seconds: number}
        your_answer: null | string
        your_placing: null | object
        your_placing.: {place: integer, name: string, score: integer, seconds: number}
        your_streak: integer
POST /api/v1/live/{quiz_id}/join:
  operationId: live_join_create
  credentials: [playerid, cookieAuth]
  requires: path quiz_id
  header Idempotency-Key: {is: [string]}
  path quiz_id: {is: [string]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        quiz: object
        quiz.: {id: string, class_id: string, title: string, activity: string, stage: string,
          step: integer, size: integer, assignment: null | string, created: string}
        question: null | object
        question.:
          position: integer
          heading: string
          text: string
          choices: array
          choices[]: object
          choices[].: {key: string, text: string, count: integer | null}
          solution: null | string
          explanation: null | string
        table: null | object
        table.*: any
        pupils: array
        pupils[]: string
        answered: integer
        podium: array
        podium[]: object
        podium[].: {place: integer, name: string, score: integer, seconds: number}
        your_answer: null | string
        your_placing: null | object
        your_placing.: {place: integer, name: string, score: integer, seconds: number}
        your_streak: integer
GET /api/v1/rounds:
  operationId: rounds_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          id: absent | string
          kind: string
          size: integer
          remaining: integer
          finished: boolean
          position: integer | null
          number_correct: absent | integer
          percent_correct: number
          guesses: array
          guesses[]: object
          guesses[].: {position: integer, response: string, named: string, card: string,
            correct: boolean, feedback: string, explanation: string, milliseconds: absent
              | integer | null}
          chance: null | object
          chance.: {at_random: number, never_naming_seen: number, wasted: array,
            'wasted[]': integer}
          study_cards: array | null
          study_cards[]: string
          group_size: absent | integer
          study_groups: array | null
          study_groups[]: object
          study_groups[].: {cards: array, 'cards[]': string, story: string}
          study_seconds: absent | null | number
          stack_name: absent | string
          stack_position: integer | null
          cut_card: absent | string
          backwards: absent | boolean
          created: absent | string
POST /api/v1/rounds:
  operationId: rounds_create
  credentials: [playerid, cookieAuth]
  requires: ''
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    size: {is: [integer], maximum: 520, minimum: 1}
    kind: {is: [string], choices: [blind, memorise, stack]}
    group_size: {is: [integer], maximum: 3, minimum: 1}
    cards: {is: [array, string], each: {is: [string]}}
    shuffle: {is: [boolean]}
    stack: {is: [string], maxLength: 40, minLength: 1}
    first: {is: [integer], maximum: 52, minimum: 1}
    last: {is: [integer], maximum: 52, minimum: 1}
    cut: {is: [boolean]}
    backwards: {is: [boolean]}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        id: absent | string
        kind: string
        size: integer
        remaining: integer
        finished: boolean
        position: integer | null
        number_correct: absent | integer
        percent_correct: number
        guesses: array
        guesses[]: object
        guesses[].: {position: integer, response: string, named: string, card: string,
          correct: boolean, feedback: string, explanation: string, milliseconds: absent
            | integer | null}
        chance: null | object
        chance.: {at_random: number, never_naming_seen: number, wasted: array, 'wasted[]': integer}
        study_cards: array | null
        study_cards[]: string
        group_size: absent | integer
        study_groups: array | null
        study_groups[]: object
        study_groups[].: {cards: array, 'cards[]': string, story: string}
        study_seconds: absent | null | number
        stack_name: absent | string
        stack_position: integer | null
        cut_card: absent | string
        backwards: absent | boolean
        created: absent | string
GET /api/v1/rounds/bests:
  operationId: rounds_bests_retrieve
  credentials: [playerid, cookieAuth]
  requires: ''
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        bests: array
        bests[]: object
        bests[].: {id: absent | string, size: integer, number_correct: absent | integer,
          study_seconds: absent | null | number, created: absent | string}
GET /api/v1/rounds/{round_id}:
  operationId: rounds_retrieve
  credentials: [playerid, cookieAuth]
  requires: path round_id
  path round_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        id: absent | string
        kind: string
        size: integer
        remaining: integer
        finished: boolean
        position: integer | null
        number_correct: absent | integer
        percent_correct: number
        guesses: array
        guesses[]: object
        guesses[].: {position: integer, response: string, named: string, card: string,
          correct: boolean, feedback: string, explanation: string, milliseconds: absent
            | integer | null}
        chance: null | object
        chance.: {at_random: number, never_naming_seen: number, wasted: array, 'wasted[]': integer}
        study_cards: array | null
        study_cards[]: string
        group_size: absent | integer
        study_groups: array | null
        study_groups[]: object
        study_groups[].: {cards: array, 'cards[]': string, story: string}
        study_seconds: absent | null | number
        stack_name: absent | string
        stack_position: integer | null
        cut_card: absent | string
        backwards: absent | boolean
        created: absent | string
POST /api/v1/rounds/{round_id}/guesses:
  operationId: rounds_guesses_create
  credentials: [playerid, cookieAuth]
  requires: path round_id
  header Idempotency-Key: {is: [string]}
  path round_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    guess: {is: [string], maxLength: 60, minLength: 1}
    value: {is: [string], maxLength: 10, minLength: 1}
    suit: {is: [string], maxLength: 10, minLength: 1}
    position: {is: [integer], maximum: 10000, minimum: 0}
    milliseconds: {is: [integer], maximum: 2147483647, minimum: 0}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        position: integer
        response: string
        named: string
        card: string
        correct: boolean
        feedback: string
        explanation: string
        milliseconds: absent | integer | null
        round: object
        round.:
          id: absent | string
          kind: string
          size: integer
          remaining: integer
          finished: boolean
          position: integer | null
          number_correct: absent | integer
          percent_correct: number
          guesses: array
          guesses[]: object
          guesses[].: {position: integer, response: string, named: string, card: string,
            correct: boolean, feedback: string, explanation: string, milliseconds: absent
              | integer | null}
          chance: null | object
          chance.: {at_random: number, never_naming_seen: number, wasted: array,
            'wasted[]': integer}
          study_cards: array | null
          study_cards[]: string
          group_size: absent | integer
          study_groups: array | null
          study_groups[]: object
          study_groups[].: {cards: array, 'cards[]': string, story: string}
          study_seconds: absent | null | number
          stack_name: absent | string
          stack_position: integer | null
          cut_card: absent | string
          backwards: absent | boolean
          created: absent | string
POST /api/v1/rounds/{round_id}/recall:
  operationId: rounds_recall_create
  credentials: [playerid, cookieAuth]
  requires: path round_id
  header Idempotency-Key: {is: [string]}
  path round_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    milliseconds: {is: [integer], maximum: 2147483647, minimum: 0}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: absent | string
        kind: string
        size: integer
        remaining: integer
        finished: boolean
        position: integer | null
        number_correct: absent | integer
        percent_correct: number
        guesses: array
        guesses[]: object
        guesses[].: {position: integer, response: string, named: string, card: string,
          correct: boolean, feedback: string, explanation: string, milliseconds: absent
            | integer | null}
        chance: null | object
        chance.: {at_random: number, never_naming_seen: number, wasted: array, 'wasted[]': integer}
        study_cards: array | null
        study_cards[]: string
        group_size: absent | integer
        study_groups: array | null
        study_groups[]: object
        study_groups[].: {cards: array, 'cards[]': string, story: string}
        study_seconds: absent | null | number
        stack_name: absent | string
        stack_position: integer | null
        cut_card: absent | string
        backwards: absent | boolean
        created: absent | string
GET /api/v1/stacks:
  operationId: stacks_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].: {id: string, name: string, cards: array, 'cards[]': string, credit: string,
          note: string, warnings: array, 'warnings[]': string}
POST /api/v1/stacks:
  operationId: stacks_create
  credentials: [playerid, cookieAuth]
  requires: ''
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    name: {is: [string], maxLength: 60, minLength: 1}
    text: {is: [string], minLength: 1}
    file: {is: [string]}
    sheet: {is: [string], maxLength: 100}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.: {id: string, name: string, cards: array, 'cards[]': string, credit: string,
        note: string, warnings: array, 'warnings[]': string}
GET /api/v1/stacks/published:
  operationId: stacks_published_retrieve
  credentials: [none]
  requires: ''
  statuses: [200, 400, 503]
  200:
    application/json:
      body: object
      body.:
        stacks: array
        stacks[]: object
        stacks[].: {id: string, name: string, cards: array, 'cards[]': string, credit: string,
          note: string, warnings: array, 'warnings[]': string}
GET /api/v1/stacks/{key}:
  operationId: stacks_retrieve
  credentials: [playerid, cookieAuth]
  requires: path key
  path key: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.: {id: string, name: string, cards: array, 'cards[]': string, credit: string,
        note: string, warnings: array, 'warnings[]': string}
PATCH /api/v1/stacks/{key}:
  operationId: stacks_partial_update
  credentials: [playerid, cookieAuth]
  requires: path key
  header Idempotency-Key: {is: [string]}
  path key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    name: {is: [string], maxLength: 60, minLength: 1}
    text: {is: [string], minLength: 1}
    file: {is: [string]}
    sheet: {is: [string], maxLength: 100}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.: {id: string, name: string, cards: array, 'cards[]': string, credit: string,
        note: string, warnings: array, 'warnings[]': string}
DELETE /api/v1/stacks/{key}:
  operationId: stacks_destroy
  credentials: [playerid, cookieAuth]
  requires: path key
  header Idempotency-Key: {is: [string]}
  path key: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
GET /api/v1/stacks/{key}/anki:
  operationId: stacks_anki_retrieve
  credentials: [playerid, cookieAuth]
  requires: path key
  path key: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/octet-stream: {body: string}
GET /api/v1/stacks/{key}/export:
  operationId: stacks_export_retrieve
  credentials: [playerid, cookieAuth]
  requires: path key
  path key: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    text/csv: {body: string}
GET /api/v1/stacks/{key}/pegs:
  operationId: stacks_pegs_retrieve
  credentials: [playerid, cookieAuth]
  requires: path key
  path key: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        cards: absent | object
        cards.*: object
        cards.*.: {word: absent | string, person: absent | string, action: absent
            | string, object: absent | string}
        positions: absent | object
        positions.*: object
        positions.*.: {word: absent | string, person: absent | string, action: absent
            | string, object: absent | string}
        borrowed_from: null | string
POST /api/v1/stacks/{key}/pegs:
  operationId: stacks_pegs_create
  credentials: [playerid, cookieAuth]
  requires: path key
  header Idempotency-Key: {is: [string]}
  path key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    cards:
      is: [object]
      each:
        is: [object]
        requires: ''
        keys:
          word: {is: [string], maxLength: 100}
          person: {is: [string], maxLength: 100}
          action: {is: [string], maxLength: 100}
          object: {is: [string], maxLength: 100}
    positions:
      is: [object]
      each:
        is: [object]
        requires: ''
        keys:
          word: {is: [string], maxLength: 100}
          person: {is: [string], maxLength: 100}
          action: {is: [string], maxLength: 100}
          object: {is: [string], maxLength: 100}
    copy_from: {is: [string], maxLength: 40, minLength: 1}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        cards: absent | object
        cards.*: object
        cards.*.: {word: absent | string, person: absent | string, action: absent
            | string, object: absent | string}
        positions: absent | object
        positions.*: object
        positions.*.: {word: absent | string, person: absent | string, action: absent
            | string, object: absent | string}
        borrowed_from: null | string
POST /api/v1/stacks/{key}/shuffles:
  operationId: stacks_shuffles_create
  credentials: [playerid, cookieAuth]
  requires: path key | steps
  path key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    steps: {is: [array], each: {is: [string]}}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.: {cards: array, 'cards[]': string, repeats_to_restore: integer}
POST /api/v1/stacks/{key}/faros:
  operationId: stacks_faros_create
  credentials: [playerid, cookieAuth]
  requires: card | path key | position
  path key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    card: {is: [string]}
    position: {is: [integer], maximum: 52, minimum: 1}
    steps: {is: [array], each: {is: [string]}}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.: {steps: array, 'steps[]': string}
GET /api/v1/stacks/{key}/drill:
  operationId: stacks_drill_retrieve
  credentials: [playerid, cookieAuth]
  requires: path key
  query cards: {is: [array, string], each: {is: [string]}}
  query first: {is: [integer], maximum: 52, minimum: 1}
  path key: {is: [string]}
  query kinds: {is: [array], maxItems: 10, each: {is: [string], choices: [card_to_position,
        position_to_card, next_card, previous_card, any_card_any_number, distance,
        swapped_card, missing_card, peg_meaning, peg_recall]}}
  query last: {is: [integer], maximum: 52, minimum: 1}
  query practice: {is: [boolean]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        turn: integer
        due: integer
        answers_left: integer
        next_due_on: null | string
        questions: array
        questions[]: object
        questions[].:
          id: string
          kind: string
          prompt: string
          text: string
          wants_position: boolean
          shown: array
          shown[]: string
          choices: array
          choices[]: object
          choices[].: {response: string, label: string}
        lesson: array
        lesson[]: object
        lesson[].: {position: integer, card: string}
        learned: integer
        unlearned: integer
POST /api/v1/stacks/{key}/lessons:
  operationId: stacks_lessons_create
  credentials: [playerid, cookieAuth]
  requires: path key
  header Idempotency-Key: {is: [string]}
  path key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    kinds: {is: [array], maxItems: 4, each: {is: [string], choices: [card_to_position,
          position_to_card, next_card, previous_card]}}
    first: {is: [integer], maximum: 52, minimum: 1}
    last: {is: [integer], maximum: 52, minimum: 1}
    count: {is: [integer], maximum: 52, minimum: 1, default: '4'}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        turn: integer
        due: integer
        answers_left: integer
        next_due_on: null | string
        questions: array
        questions[]: object
        questions[].:
          id: string
          kind: string
          prompt: string
          text: string
          wants_position: boolean
          shown: array
          shown[]: string
          choices: array
          choices[]: object
          choices[].: {response: string, label: string}
        lesson: array
        lesson[]: object
        lesson[].: {position: integer, card: string}
        learned: integer
        unlearned: integer
POST /api/v1/stacks/{key}/answers:
  operationId: stacks_answers_create
  credentials: [playerid, cookieAuth]
  requires: path key | question | response
  header Idempotency-Key: {is: [string]}
  path key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    kinds: {is: [array], maxItems: 10, each: {is: [string], choices: [card_to_position,
          position_to_card, next_card, previous_card, any_card_any_number, distance,
          swapped_card, missing_card, peg_meaning, peg_recall]}}
    first: {is: [integer], maximum: 52, minimum: 1}
    last: {is: [integer], maximum: 52, minimum: 1}
    cards: {is: [array, string], each: {is: [string]}}
    practice: {is: [boolean]}
    question: {is: [string], maxLength: 40, minLength: 1}
    response: {is: [string], maxLength: 60}
    milliseconds: {is: [integer, 'null'], maximum: 3600000, minimum: 0}
    turn: {is: [integer], maximum: 2147483648, minimum: 0}
    waiting: {is: [array], maxItems: 208, each: {is: [string], maxLength: 40, minLength: 1}}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        result: object
        result.: {stack_name: string, kind: string, prompt: string, answer: string,
          response: absent | string, correct: boolean, feedback: string, explanation: string,
          milliseconds: absent | integer | null, rating: string, practice: absent
            | boolean, day: string, created: absent | string}
        drill: object
        drill.:
          turn: integer
          due: integer
          answers_left: integer
          next_due_on: null | string
          questions: array
          questions[]: object
          questions[].:
            id: string
            kind: string
            prompt: string
            text: string
            wants_position: boolean
            shown: array
            shown[]: string
            choices: array
            choices[]: object
            choices[].: {response: string, label: string}
          lesson: array
          lesson[]: object
          lesson[].: {position: integer, card: string}
          learned: integer
          unlearned: integer
POST /api/v1/stacks/{key}/answers/batch:
  operationId: stacks_answers_batch_create
  credentials: [playerid, cookieAuth]
  requires: path key
  header Idempotency-Key: {is: [string]}
  path key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    answers:
      is: [array]
      maxItems: 2000
      each:
        is: [object]
        requires: answered_at | id | question | response
        keys:
          as_of: {is: [string]}
          milliseconds: {is: [integer, 'null'], maximum: 3600000, minimum: 0}
          answered_at: {is: [string]}
          id: {is: [string]}
          question: {is: [string], maxLength: 40, minLength: 1}
          response: {is: [string], maxLength: 60}
    lessons:
      is: [array]
      maxItems: 2000
      each:
        is: [object]
        requires: questions | taught_at
        keys:
          as_of: {is: [string]}
          questions: {is: [array], maxItems: 208, each: {is: [string], maxLength: 40,
              minLength: 1}}
          taught_at: {is: [string]}
    guesses:
      is: [array]
      maxItems: 2000
      each:
        is: [object]
        requires: answered_at | guess | position | round
        keys:
          as_of: {is: [string]}
          milliseconds: {is: [integer, 'null'], maximum: 3600000, minimum: 0}
          answered_at: {is: [string]}
          round: {is: [string]}
          first: {is: [integer, 'null'], maximum: 52, minimum: 1}
          last: {is: [integer, 'null'], maximum: 52, minimum: 1}
          cut: {is: [integer, 'null'], maximum: 52, minimum: 1}
          backwards: {is: [boolean], default: 'False'}
          position: {is: [integer], maximum: 52, minimum: 1}
          guess: {is: [string]}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        answers: array
        answers[]: object
        answers[].:
          status: string
          status choices: [stored, repeated, refused]
          correct: boolean | null
          code: null | string
          detail: null | string
        lessons: array
        lessons[]: object
        lessons[].:
          status: string
          status choices: [stored, repeated, refused]
          correct: boolean | null
          code: null | string
          detail: null | string
        guesses: array
        guesses[]: object
        guesses[].:
          status: string
          status choices: [stored, repeated, refused]
          correct: boolean | null
          code: null | string
          detail: null | string
GET /api/v1/stacks/{key}/kit:
  operationId: stacks_kit_retrieve
  credentials: [playerid, cookieAuth]
  requires: path key
  path key: {is: [string]}
  statuses: [200, 400, 404, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        name: string
        made_at: string
        utc_offset_minutes: integer
        today: object
        today.: {answers: integer, accuracy: null | number, median_milliseconds: integer
            | null}
        cards: array
        cards[]: object
        cards[].: {position: integer, card: string, card_peg: string, position_peg: string}
        questions: array
        questions[]: object
        questions[].:
          id: string
          kind: string
          prompt: string
          text: string
          wants_position: boolean
          shown: array
          shown[]: string
          choices: array
          choices[]: object
          choices[].: {response: string, label: string}
          answer: string
          explanation: string
          hint: string
          card: string
          first: integer
          last: integer
          terms: array
          terms[]: string
          scheduled: boolean
        schedule: object
        schedule.*: object
        schedule.*.: {due_on: string, taught: boolean, learned: boolean, streak_needed: integer,
          wait: integer}
        new_standing: object
        new_standing.: {due_on: string, taught: boolean, learned: boolean, streak_needed: integer,
          wait: integer}
        waits: array
        waits[]: integer
        lesson_size: integer
        quarters: array
        quarters[]: array
        quarters[][]: integer
        exercise_kinds: array
        exercise_kinds[]: string
        slow_milliseconds: integer
        longest_milliseconds: integer
        feedback: object
        feedback.*: string
DELETE /api/v1/stacks/{key}/schedule:
  operationId: stacks_schedule_destroy
  credentials: [playerid, cookieAuth]
  requires: path key
  header Idempotency-Key: {is: [string]}
  path key: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
GET /api/v1/stacks/{key}/progress:
  operationId: stacks_progress_retrieve
  credentials: [playerid, cookieAuth]
  requires: path key
  path key: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        cards: array
        cards[]: object
        cards[].: {answers: integer, accuracy: null | number, median_milliseconds: integer
            | null, position: integer, card: string}
        days: array
        days[]: object
        days[].: {answers: integer, accuracy: null | number, median_milliseconds: integer
            | null, day: string}
        weakest: array
        weakest[]: object
        weakest[].: {answers: integer, accuracy: null | number, median_milliseconds: integer
            | null, position: integer, card: string}
        confusions: array
        confusions[]: object
        confusions[].: {card: string, mistaken_for: string, times: integer}
GET /api/v1/drills/set:
  operationId: drills_set_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          id: string
          size: integer
          answered: integer
          number_correct: integer
          finished: boolean
          created: string
          stack_name: string
          question: null | object
          question.: {position: integer, kind: string, prompt: string, text: string}
          answers: array
          answers[]: object
          answers[].: {response: string, solution: string, correct: boolean, explanation: string,
            position: integer, kind: string, prompt: string, text: string}
GET /api/v1/drills/set/{drill_id}:
  operationId: drills_set_retrieve
  credentials: [playerid, cookieAuth]
  requires: path drill_id
  path drill_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        size: integer
        answered: integer
        number_correct: integer
        finished: boolean
        created: string
        stack_name: string
        question: null | object
        question.: {position: integer, kind: string, prompt: string, text: string}
        answers: array
        answers[]: object
        answers[].: {response: string, solution: string, correct: boolean, explanation: string,
          position: integer, kind: string, prompt: string, text: string}
POST /api/v1/drills/set/{drill_id}/answers:
  operationId: drills_set_answers_create
  credentials: [playerid, cookieAuth]
  requires: answer | path drill_id
  header Idempotency-Key: {is: [string]}
  path drill_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    answer: {is: [string], maxLength: 60}
    position: {is: [integer], maximum: 10000, minimum: 1}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.: {response: string, solution: string, correct: boolean, explanation: string,
        position: integer, kind: string, prompt: string, text: string}
GET /api/v1/drills:
  operationId: drills_retrieve
  credentials: [playerid, cookieAuth]
  requires: ''
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        due: integer
        stacks: array
        stacks[]: object
        stacks[].: {id: string, name: string, due: integer, scheduled: integer, next_due_on: string}
GET /api/v1/drills/answers:
  operationId: drills_answers_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  query stack: {is: [string], maxLength: 40, minLength: 1}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].: {stack_name: string, kind: string, prompt: string, answer: string,
          response: absent | string, correct: boolean, feedback: string, explanation: string,
          milliseconds: absent | integer | null, rating: string, practice: absent
            | boolean, day: string, created: absent | string}
GET /api/v1/drills/answers/export:
  operationId: drills_answers_export_retrieve
  credentials: [playerid, cookieAuth]
  requires: ''
  query stack: {is: [string], maxLength: 40, minLength: 1}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    text/csv: {body: string}
POST /api/v1/sort:
  operationId: sort_create
  credentials: [none]
  requires: cards
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    cards: {is: [array, string], each: {is: [string]}}
    order: {is: [string], choices: [card, rank], default: card}
    steps: {is: [boolean], default: 'False'}
    algorithm: {is: [string], minLength: 1, choices: [insertion, selection, bubble,
        merge, quick, heap, radix], default: insertion}
  statuses: [200, 400, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        comparisons: integer
        swaps: integer
        writes: integer
        algorithm: string
        cards: array
        cards[]: string
        operations: integer
        kept_order: boolean
        steps: absent | array
        steps[]: object
        steps[].:
          comparisons: integer
          swaps: integer
          writes: integer
          action: string
          action choices: [compare, swap, write, split, cut, mark, remark, done]
          text: string
          line: integer | null
          cards: array
          cards[]: integer
          moves: array
          moves[]: object
          moves[].: {card: integer, pile: null | string, place: integer}
          pass_number: integer
          span: array
          span[]: integer
          marked: integer | null
          divider: integer | null
          settled: array
          settled[]: integer
GET /api/v1/sort/cases:
  operationId: sort_cases_retrieve
  credentials: [none]
  requires: ''
  query algorithm: {is: [string], minLength: 1, choices: [insertion, selection, bubble,
      merge, quick, heap, radix], default: insertion}
  query measure: {is: [string], minLength: 1, choices: [operations, comparisons],
    default: operations}
  query order: {is: [string], minLength: 1, choices: [card, rank], default: card}
  query size: {is: [integer], maximum: 52, minimum: 1, default: '13'}
  statuses: [200, 400, 503]
  200:
    application/json:
      body: object
      body.:
        measure: string
        order: string
        best: null | object
        best.: {cards: array, 'cards[]': string, comparisons: integer, swaps: integer,
          writes: integer, operations: integer, proved: boolean}
        worst: null | object
        worst.: {cards: array, 'cards[]': string, comparisons: integer, swaps: integer,
          writes: integer, operations: integer, proved: boolean}
        best_note: string
        worst_note: string
GET /api/v1/sort/deal:
  operationId: sort_deal_retrieve
  credentials: [none]
  requires: ''
  query algorithm: {is: [string], minLength: 1, choices: [insertion, selection, bubble,
      merge, quick, heap, radix], default: insertion}
  query deal: {is: [string], minLength: 1, choices: [shuffled, sorted, reversed,
      nearly_sorted, ties, best, worst], default: shuffled}
  query order: {is: [string], minLength: 1, choices: [card, rank], default: card}
  query size: {is: [integer], maximum: 52, minimum: 1, default: '13'}
  statuses: [200, 400, 503]
  200:
    application/json:
      body: object
      body.: {cards: array, 'cards[]': string}
GET /api/v1/sort/algorithms:
  operationId: sort_algorithms_retrieve
  credentials: [none]
  requires: ''
  statuses: [200, 400, 503]
  200:
    application/json:
      body: object
      body.:
        algorithms: array
        algorithms[]: object
        algorithms[].:
          name: string
          idea: string
          stable: boolean
          complexity: object
          complexity.: {best: string, average: string, worst: string, space: string}
          pseudocode: array
          pseudocode[]: string
POST /api/v1/sort/race:
  operationId: sort_race_create
  credentials: [none]
  requires: cards
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    cards: {is: [array, string], each: {is: [string]}}
    order: {is: [string], choices: [card, rank], default: card}
    steps: {is: [boolean], default: 'False'}
    algorithms: {is: [array], maxItems: 7, minItems: 2, each: {is: [string], minLength: 1,
        choices: [insertion, selection, bubble, merge, quick, heap, radix]}, default: '[''insertion'',
        ''selection'', ''bubble'', ''merge'', ''quick'', ''heap'', ''radix'']'}
  statuses: [200, 400, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        lanes: array
        lanes[]: object
        lanes[].:
          place: integer
          run: object
          run.:
            comparisons: integer
            swaps: integer
            writes: integer
            algorithm: string
            cards: array
            cards[]: string
            operations: integer
            kept_order: boolean
            steps: absent | array
            steps[]: object
            steps[].:
              comparisons: integer
              swaps: integer
              writes: integer
              action: string
              action choices: [compare, swap, write, split, cut, mark, remark, done]
              text: string
              line: integer | null
              cards: array
              cards[]: integer
              moves: array
              moves[]: object
              moves[].: {card: integer, pile: null | string, place: integer}
              pass_number: integer
              span: array
              span[]: integer
              marked: integer | null
              divider: integer | null
              settled: array
              settled[]: integer
GET /api/v1/sort/growth:
  operationId: sort_growth_retrieve
  credentials: [none]
  requires: ''
  statuses: [200, 400, 503]
  200:
    application/json:
      body: object
      body.:
        points: array
        points[]: object
        points[].:
          algorithm: string
          size: integer
          floor: integer
          average: object
          average.: {comparisons: number, swaps: number, writes: number, operations: number}
          best: null | object
          best.: {comparisons: number, swaps: number, writes: number, operations: number}
          worst: null | object
          worst.: {comparisons: number, swaps: number, writes: number, operations: number}
          proved: boolean
POST /api/v1/sort/stability:
  operationId: sort_stability_create
  credentials: [none]
  requires: cards
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    cards: {is: [array, string], each: {is: [string]}}
  statuses: [200, 400, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        runs: array
        runs[]: object
        runs[].:
          comparisons: integer
          swaps: integer
          writes: integer
          algorithm: string
          cards: array
          cards[]: string
          operations: integer
          kept_order: boolean
          steps: absent | array
          steps[]: object
          steps[].:
            comparisons: integer
            swaps: integer
            writes: integer
            action: string
            action choices: [compare, swap, write, split, cut, mark, remark, done]
            text: string
            line: integer | null
            cards: array
            cards[]: integer
            moves: array
            moves[]: object
            moves[].: {card: integer, pile: null | string, place: integer}
            pass_number: integer
            span: array
            span[]: integer
            marked: integer | null
            divider: integer | null
            settled: array
            settled[]: integer
          stable: boolean
POST /api/v1/sort/questions:
  operationId: sort_questions_create
  credentials: [none]
  requires: cards
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    cards: {is: [array, string], each: {is: [string]}}
    order: {is: [string], choices: [card, rank], default: card}
    algorithm: {is: [string], minLength: 1, choices: [insertion, selection, bubble,
        merge, quick, heap, radix], default: insertion}
  statuses: [200, 400, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        questions: array
        questions[]: object
        questions[].: {after: integer, text: string, options: array, 'options[]': string,
          answer: integer}
POST /api/v1/sort/worksheet:
  operationId: sort_worksheet_create
  credentials: [none]
  requires: cards
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    cards: {is: [array, string], each: {is: [string]}}
    order: {is: [string], choices: [card, rank], default: card}
    algorithm: {is: [string], minLength: 1, choices: [insertion, selection, bubble,
        merge, quick, heap, radix], default: insertion}
  statuses: [200, 400, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        passes: array
        passes[]: object
        passes[].: {comparisons: integer, swaps: integer, writes: integer, cards: array,
          'cards[]': string}
GET /api/v1/sort/predictions:
  operationId: sort_predictions_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          id: string
          size: integer
          answered: integer
          number_correct: integer
          finished: boolean
          created: string
          question: null | object
          question.:
            position: integer
            algorithm: string
            cards: array
            cards[]: string
            text: string
            choices: object
            choices.*: string
            steps: array
            steps[]: object
            steps[].:
              comparisons: integer
              swaps: integer
              writes: integer
              action: string
              action choices: [compare, swap, write, split, cut, mark, remark, done]
              text: string
              line: integer | null
              cards: array
              cards[]: integer
              moves: array
              moves[]: object
              moves[].: {card: integer, pile: null | string, place: integer}
              pass_number: integer
              span: array
              span[]: integer
              marked: integer | null
              divider: integer | null
              settled: array
              settled[]: integer
          answers: array
          answers[]: object
          answers[].: {response: string, solution: string, correct: boolean, explanation: string,
            position: integer, algorithm: string, cards: array, 'cards[]': string,
            text: string, choices: object, choices.*: string}
GET /api/v1/sort/predictions/{prediction_id}:
  operationId: sort_predictions_retrieve
  credentials: [playerid, cookieAuth]
  requires: path prediction_id
  path prediction_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        size: integer
        answered: integer
        number_correct: integer
        finished: boolean
        created: string
        question: null | object
        question.:
          position: integer
          algorithm: string
          cards: array
          cards[]: string
          text: string
          choices: object
          choices.*: string
          steps: array
          steps[]: object
          steps[].:
            comparisons: integer
            swaps: integer
            writes: integer
            action: string
            action choices: [compare, swap, write, split, cut, mark, remark, done]
            text: string
            line: integer | null
            cards: array
            cards[]: integer
            moves: array
            moves[]: object
            moves[].: {card: integer, pile: null | string, place: integer}
            pass_number: integer
            span: array
            span[]: integer
            marked: integer | null
            divider: integer | null
            settled: array
            settled[]: integer
        answers: array
        answers[]: object
        answers[].: {response: string, solution: string, correct: boolean, explanation: string,
          position: integer, algorithm: string, cards: array, 'cards[]': string,
          text: string, choices: object, choices.*: string}
POST /api/v1/sort/predictions/{prediction_id}/answers:
  operationId: sort_predictions_answers_create
  credentials: [playerid, cookieAuth]
  requires: answer | path prediction_id
  header Idempotency-Key: {is: [string]}
  path prediction_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    answer: {is: [string], maxLength: 60}
    position: {is: [integer], maximum: 10000, minimum: 1}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.: {response: string, solution: string, correct: boolean, explanation: string,
        position: integer, algorithm: string, cards: array, 'cards[]': string, text: string,
        choices: object, choices.*: string}
GET /api/v1/poker/games:
  operationId: poker_games_retrieve
  credentials: [none]
  requires: ''
  statuses: [200, 400, 503]
  200:
    application/json:
      body: object
      body.:
        games: array
        games[]: object
        games[].: {code: string, name: string, summary: string, deck: array, 'deck[]': string,
          hole_sizes: array, 'hole_sizes[]': integer, hole_cards_played: array, 'hole_cards_played[]': integer,
          most_players: object, most_players.*: integer, categories: array, 'categories[]': string,
          has_low: boolean, notation: string}
POST /api/v1/poker/hand:
  operationId: poker_hand_create
  credentials: [none]
  requires: cards
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    cards: {is: [array, string], each: {is: [string]}}
    board: {is: [array, string], each: {is: [string]}}
    game: {is: [string], choices: [holdem, omaha, omaha_hilo, short_deck, short_deck_trips]}
  statuses: [200, 400, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        category: string
        category choices: [no_pair, one_pair, two_pair, three_of_a_kind, straight,
          flush, full_house, four_of_a_kind, straight_flush]
        description: string
        best_five: array
        best_five[]: string
        highest_card: string
        low: absent | object
        low.: {description: string, best_five: array, 'best_five[]': string}
        note: absent | string
POST /api/v1/poker/showdown:
  operationId: poker_showdown_create
  credentials: [none]
  requires: hands
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    hands: {is: [array], maxItems: 9, minItems: 2, each: {is: [array, string], each: {
          is: [string]}}}
    board: {is: [array, string], each: {is: [string]}}
    game: {is: [string], choices: [holdem, omaha, omaha_hilo, short_deck, short_deck_trips],
      default: holdem}
    names: {is: [array], maxItems: 9, each: {is: [string], maxLength: 40}}
    chips: {is: [array], maxItems: 9, each: {is: [integer], maximum: 1000000000000,
        minimum: 0}}
    folded: {is: [array], maxItems: 9, each: {is: [integer]}}
  statuses: [200, 400, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        winners: array
        winners[]: integer
        hands: array
        hands[]: object
        hands[].:
          category: string
          category choices: [no_pair, one_pair, two_pair, three_of_a_kind, straight,
            flush, full_house, four_of_a_kind, straight_flush]
          description: string
          best_five: array
          best_five[]: string
          highest_card: string
        explanation: string
        reasons: array
        reasons[]: string
        high_winners: absent | array
        high_winners[]: integer
        low_winners: absent | array
        low_winners[]: integer
        lows: absent | array
        lows[]: object
        lows[].: {description: string, best_five: array, 'best_five[]': string}
        pots: absent | array
        pots[]: object
        pots[].:
          amount: integer
          contenders: array
          contenders[]: integer
          winners: array
          winners[]: integer
          shares: array
          shares[]: object
          shares[].: {player: integer, amount: integer, half: string, odd_chip: boolean}
          explanation: string
        returned: absent | array
        returned[]: integer
        payouts: absent | array
        payouts[]: integer
POST /api/v1/poker/equity:
  operationId: poker_equity_create
  credentials: [none]
  requires: players
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    players: {is: [array], maxItems: 9, minItems: 2, each: {is: [array, string],
        each: {is: [string]}}}
    game: {is: [string], choices: [holdem, omaha, omaha_hilo, short_deck, short_deck_trips],
      default: holdem}
    board: {is: [array, string], each: {is: [string]}}
    dead: {is: [array, string], each: {is: [string]}}
    breakdown: {is: [boolean], default: 'False'}
    pot: {is: [number]}
    bet: {is: [number]}
  statuses: [200, 400, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        exact: boolean
        total: integer
        players: array
        players[]: object
        players[].:
          equity: number
          wins: integer
          ties: integer
          win_rate: number
          tie_rate: number
          margin: number
          combinations: integer
          breakdown: null | object
          breakdown.:
            starting_hands: object
            starting_hands.*: number
            categories: object
            categories.*: number
            next_cards: object
            next_cards.*: number
            outs: array
            outs[]: string
            split_outs: array
            split_outs[]: string
            leads: boolean
            exact: boolean
            distribution: array
            distribution[]: object
            distribution[].: {hand: string, equity: number, share: number}
          notes: array
          notes[]: string
          scoops: absent | integer
          high: absent | number
          low: absent | number
        pot_odds: null | object
        pot_odds.: {equity_needed: number, call_values: array, 'call_values[]': number}
POST /api/v1/poker/range:
  operationId: poker_range_create
  credentials: [none]
  requires: range
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    range: {is: [string]}
    game: {is: [string], choices: [holdem, omaha, omaha_hilo, short_deck, short_deck_trips],
      default: holdem}
  statuses: [200, 400, 413, 429, 503]
  200:
    application/json:
      body: object
      body.: {range: string, pio: string, brackets: string, combinations: integer,
        percent: number, starting_hands: object, starting_hands.*: number, uneven: object,
        uneven.*: number, notes: array, 'notes[]': string}
POST /api/v1/poker/range/board:
  operationId: poker_range_board_create
  credentials: [none]
  requires: board | range
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    range: {is: [string]}
    game: {is: [string], choices: [holdem], default: holdem}
    board: {is: [array, string], each: {is: [string]}}
    dead: {is: [array, string], each: {is: [string]}}
    keep: {is: [array], maxItems: 22, each: {is: [string], choices: [straight_flush,
          four_of_a_kind, full_house, flush, straight, set, trips, two_pair, overpair,
          top_pair, pocket_below_top, middle_pair, weak_pair, ace_high, no_made_hand,
          combo_draw, flush_draw, nut_flush_draw, open_ended, gutshot, overcards,
          backdoor_flush_draw]}}
  statuses: [200, 400, 413, 429, 503]
  200:
    application/json:
      body: object
      body.: {combinations: number, made: object, made.*: number, draws: object,
        draws.*: number, starting_hands: object, starting_hands.*: object, starting_hands.*.*: number,
        kept: null | string, notes: array, 'notes[]': string}
GET /api/v1/poker/ranges:
  operationId: poker_ranges_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].: {id: string, name: string, range: string, created: string}
POST /api/v1/poker/ranges:
  operationId: poker_ranges_create
  credentials: [playerid, cookieAuth]
  requires: name | range
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    name: {is: [string], maxLength: 60, minLength: 1}
    range: {is: [string], minLength: 1}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.: {id: string, name: string, range: string, created: string}
GET /api/v1/poker/ranges/{range_id}:
  operationId: poker_ranges_retrieve
  credentials: [playerid, cookieAuth]
  requires: path range_id
  path range_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.: {id: string, name: string, range: string, created: string}
PATCH /api/v1/poker/ranges/{range_id}:
  operationId: poker_ranges_partial_update
  credentials: [playerid, cookieAuth]
  requires: path range_id
  header Idempotency-Key: {is: [string]}
  path range_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    name: {is: [string], maxLength: 60, minLength: 1}
    range: {is: [string], minLength: 1}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.: {id: string, name: string, range: string, created: string}
DELETE /api/v1/poker/ranges/{range_id}:
  operationId: poker_ranges_destroy
  credentials: [playerid, cookieAuth]
  requires: path range_id
  header Idempotency-Key: {is: [string]}
  path range_id: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
GET /api/v1/poker/workouts:
  operationId: poker_workouts_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          id: string
          drill: string
          game: string
          case: string
          size: integer
          answered: integer
          number_correct: integer
          seconds_each: null | number
          finished: boolean
          created: string
          question: null | object
          question.: {position: integer, prompt: string, hands: array, 'hands[]': array,
            'hands[][]': string, board: array, 'board[]': string, choices: object,
            choices.*: string}
          answers: array
          answers[]: object
          answers[].: {position: integer, prompt: string, hands: array, 'hands[]': array,
            'hands[][]': string, board: array, 'board[]': string, choices: object,
            choices.*: string, case: string, response: string, solution: string,
            correct: boolean, explanation: string, lesson: string, seconds: number}
POST /api/v1/poker/workouts:
  operationId: poker_workouts_create
  credentials: [playerid, cookieAuth]
  requires: drill
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    drill: {is: [string], minLength: 1}
    case: {is: [string], default: ''}
    game: {is: [string], default: ''}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        id: string
        drill: string
        game: string
        case: string
        size: integer
        answered: integer
        number_correct: integer
        seconds_each: null | number
        finished: boolean
        created: string
        question: null | object
        question.: {position: integer, prompt: string, hands: array, 'hands[]': array,
          'hands[][]': string, board: array, 'board[]': string, choices: object,
          choices.*: string}
        answers: array
        answers[]: object
        answers[].: {position: integer, prompt: string, hands: array, 'hands[]': array,
          'hands[][]': string, board: array, 'board[]': string, choices: object,
          choices.*: string, case: string, response: string, solution: string, correct: boolean,
          explanation: string, lesson: string, seconds: number}
GET /api/v1/poker/workouts/{workout_id}:
  operationId: poker_workouts_retrieve
  credentials: [playerid, cookieAuth]
  requires: path workout_id
  path workout_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        drill: string
        game: string
        case: string
        size: integer
        answered: integer
        number_correct: integer
        seconds_each: null | number
        finished: boolean
        created: string
        question: null | object
        question.: {position: integer, prompt: string, hands: array, 'hands[]': array,
          'hands[][]': string, board: array, 'board[]': string, choices: object,
          choices.*: string}
        answers: array
        answers[]: object
        answers[].: {position: integer, prompt: string, hands: array, 'hands[]': array,
          'hands[][]': string, board: array, 'board[]': string, choices: object,
          choices.*: string, case: string, response: string, solution: string, correct: boolean,
          explanation: string, lesson: string, seconds: number}
POST /api/v1/poker/workouts/{workout_id}/answers:
  operationId: poker_workouts_answers_create
  credentials: [playerid, cookieAuth]
  requires: answer | path workout_id
  header Idempotency-Key: {is: [string]}
  path workout_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    answer: {is: [string], minLength: 1}
    position: {is: [integer, 'null'], maximum: 10, minimum: 1}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.: {position: integer, prompt: string, hands: array, 'hands[]': array,
        'hands[][]': string, board: array, 'board[]': string, choices: object, choices.*: string,
        case: string, response: string, solution: string, correct: boolean, explanation: string,
        lesson: string, seconds: number}
POST /api/v1/poker/workouts/{workout_id}/questions:
  operationId: poker_workouts_questions_create
  credentials: [playerid, cookieAuth]
  requires: path workout_id
  header Idempotency-Key: {is: [string]}
  path workout_id: {is: [string]}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.: {position: integer, prompt: string, hands: array, 'hands[]': array,
        'hands[][]': string, board: array, 'board[]': string, choices: object, choices.*: string}
GET /api/v1/poker/reviews:
  operationId: poker_reviews_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].: {id: absent | string, name: string, hands: integer, differences: absent
            | integer, created: absent | string}
POST /api/v1/poker/reviews:
  operationId: poker_reviews_create
  credentials: [playerid, cookieAuth]
  requires: ''
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    file: {is: [array], each: {is: [string]}}
    text: {is: [string], default: ''}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        id: absent | string
        name: string
        hands: integer
        differences: absent | integer
        created: absent | string
        skipped: array
        skipped[]: object
        skipped[].: {file: string, line: integer, reason: string}
        winnings: array
        winnings[]: object
        winnings[].:
          currency: string
          tournament: string
          total: object
          total.: {hands: integer, winnings: number, adjusted_winnings: number}
          points: array
          points[]: object
          points[].: {hands: integer, winnings: number, adjusted_winnings: number}
GET /api/v1/poker/reviews/progress:
  operationId: poker_reviews_progress_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].: {name: string, found: integer, done: absent | integer, created: absent
            | string}
GET /api/v1/poker/reviews/{review_id}:
  operationId: poker_reviews_retrieve
  credentials: [playerid, cookieAuth]
  requires: path review_id
  path review_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        id: absent | string
        name: string
        hands: integer
        differences: absent | integer
        created: absent | string
        skipped: array
        skipped[]: object
        skipped[].: {file: string, line: integer, reason: string}
        winnings: array
        winnings[]: object
        winnings[].:
          currency: string
          tournament: string
          total: object
          total.: {hands: integer, winnings: number, adjusted_winnings: number}
          points: array
          points[]: object
          points[].: {hands: integer, winnings: number, adjusted_winnings: number}
DELETE /api/v1/poker/reviews/{review_id}:
  operationId: poker_reviews_destroy
  credentials: [playerid, cookieAuth]
  requires: path review_id
  header Idempotency-Key: {is: [string]}
  path review_id: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
GET /api/v1/poker/reviews/{review_id}/export:
  operationId: poker_reviews_export_retrieve
  credentials: [playerid, cookieAuth]
  requires: path review_id
  path review_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    text/csv: {body: string}
GET /api/v1/poker/reviews/{review_id}/hands/{number}:
  operationId: poker_reviews_hands_retrieve
  credentials: [playerid, cookieAuth]
  requires: path number | path review_id
  path number: {is: [integer]}
  path review_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        hand: object
        hand.: {number: integer, site: string, site_id: string, game: string, played: absent
            | string, stakes: absent | string, currency: absent | string, tournament: absent
            | string, pot: number, big_blind: number, winners: array, 'winners[]': string,
          site_pot: number, site_winners: array, 'site_winners[]': string, agrees: boolean,
          is_all_in: boolean, is_showdown: boolean, is_repeat: boolean, hero: absent
            | string, cards: array, 'cards[]': string, board: array, 'board[]': string,
          winnings: null | number, adjusted_winnings: null | number}
        seats: array
        seats[]: object
        seats[].: {number: integer, name: string, stack: number, cards: array, 'cards[]': string}
        streets: array
        streets[]: object
        streets[].:
          name: string
          run: integer
          board: array
          board[]: string
          pot: number
          equities: object
          equities.*: number
          steps: array
          steps[]: object
          steps[].:
            player: string
            move: string
            move choices: [ante, small_blind, big_blind, button_blind, dead_blind,
              straddle, fold, check, call, bet, raise, return]
            amount: number
            is_all_in: boolean
            pot: number
            to_call: number
            pot_odds: null | number
        pots: array
        pots[]: object
        pots[].: {pot: integer, run: integer, amount: number, winners: array, 'winners[]': string,
          explanation: string}
        text: string
GET /api/v1/poker/reviews/{review_id}/hands:
  operationId: poker_reviews_hands_list
  credentials: [playerid, cookieAuth]
  requires: path review_id
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  path review_id: {is: [string]}
  query show: {is: [string], minLength: 1, choices: [all, swings, luck, all_ins,
      showdowns, biggest_pots, differences], default: all}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].: {number: integer, site: string, site_id: string, game: string,
          played: absent | string, stakes: absent | string, currency: absent | string,
          tournament: absent | string, pot: number, big_blind: number, winners: array,
          'winners[]': string, site_pot: number, site_winners: array, 'site_winners[]': string,
          agrees: boolean, is_all_in: boolean, is_showdown: boolean, is_repeat: boolean,
          hero: absent | string, cards: array, 'cards[]': string, board: array, 'board[]': string,
          winnings: null | number, adjusted_winnings: null | number}
GET /api/v1/poker/reviews/{review_id}/history:
  operationId: poker_reviews_history_retrieve
  credentials: [playerid, cookieAuth]
  requires: path review_id
  path review_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    text/plain: {body: string}
GET /api/v1/poker/progress:
  operationId: poker_progress_retrieve
  credentials: [playerid, cookieAuth]
  requires: ''
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        drills: array
        drills[]: object
        drills[].:
          drill: string
          name: string
          cases: array
          cases[]: object
          cases[].: {case: string, name: string, game: string, answered: integer,
            number_correct: integer, percent_correct: null | number, seconds_each: null
              | number}
GET /api/v1/trumps/battles:
  operationId: trumps_battles_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          id: string
          number: integer
          field: string
          field choices: [strength, skill, size, popularity]
          outcome: string
          outcome choices: [win, draw, loss]
          card: object
          card.: {id: string, name: string, strength: integer, skill: integer, size: number,
            popularity: number}
          opponent_card: object
          opponent_card.: {id: string, name: string, strength: integer, skill: integer,
            size: number, popularity: number}
          created: string
POST /api/v1/trumps/purchases:
  operationId: trumps_purchases_create
  credentials: [playerid, cookieAuth]
  requires: ''
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    count: {is: [integer], maximum: 20, minimum: 1, default: '1'}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        cards: array
        cards[]: object
        cards[].: {id: string, name: string, strength: integer, skill: integer, size: number,
          popularity: number}
GET /api/v1/trumps/hint:
  operationId: trumps_hint_retrieve
  credentials: [playerid, cookieAuth]
  requires: ''
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        card: object
        card.: {id: string, name: string, strength: integer, skill: integer, size: number,
          popularity: number}
        chances: array
        chances[]: object
        chances[].:
          field: string
          field choices: [strength, skill, size, popularity]
          win: number
          draw: number
          loss: number
GET /api/v1/trumps/packs:
  operationId: trumps_packs_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          id: string
          name: string
          size: integer
          stats: array
          stats[]: object
          stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
          number_style: absent | string
          number_style choices: ['1,234.5', '1.234,5', '1 234,5', 1 234.5, 1'234.5,
            '1,23,456.7']
          shipped: boolean
          shared: boolean
          revision: integer
          link: string
          created: string
POST /api/v1/trumps/packs:
  operationId: trumps_packs_create
  credentials: [playerid, cookieAuth]
  requires: ''
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    name: {is: [string], maxLength: 80, minLength: 1}
    file: {is: [string]}
    text: {is: [string], minLength: 1}
    sheet: {is: [string], minLength: 1}
    separator: {is: [string], choices: [comma, semicolon, tab, bar]}
    note_column: {is: [string]}
    drop: {is: [array], maxItems: 2050, each: {is: [string], maxLength: 2000, minLength: 1}}
    keep: {is: [array], maxItems: 2050, each: {is: [string], maxLength: 2000, minLength: 1}}
    date_order: {is: [string], choices: [day, month]}
    number_style: {is: [string], choices: ['1,234.5', '1.234,5', '1 234,5', 1 234.5,
        1'234.5, '1,23,456.7']}
    name_column: {is: [string], minLength: 1}
    stats: {is: [array, string], each: {is: [string]}}
    lower_wins: {is: [array, string], each: {is: [string]}}
    decimal: {is: [string], choices: [., ',', point, comma]}
    transpose: {is: [boolean, 'null']}
    header_row: {is: [integer], maximum: 10000, minimum: 0}
    labels: {is: [object], each: {is: [string], maxLength: 80}}
    units: {is: [object], each: {is: [string], maxLength: 24}}
    cells: {is: [object], each: {is: [string], maxLength: 80}}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        id: string
        name: string
        size: integer
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        number_style: absent | string
        number_style choices: ['1,234.5', '1.234,5', '1 234,5', 1 234.5, 1'234.5,
          '1,23,456.7']
        shipped: boolean
        shared: boolean
        revision: integer
        link: string
        created: string
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        warnings: array
        warnings[]: string
POST /api/v1/trumps/packs/blank:
  operationId: trumps_packs_blank_create
  credentials: [playerid, cookieAuth]
  requires: name | stats
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    name: {is: [string], maxLength: 80, minLength: 1}
    stats:
      is: [array]
      maxItems: 12
      each:
        is: [object]
        requires: name
        keys:
          name: {is: [string], maxLength: 80, minLength: 1}
          unit: {is: [string], maxLength: 24, default: ''}
          lower_wins: {is: [boolean], default: 'False'}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        id: string
        name: string
        size: integer
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        number_style: absent | string
        number_style choices: ['1,234.5', '1.234,5', '1 234,5', 1 234.5, 1'234.5,
          '1,23,456.7']
        shipped: boolean
        shared: boolean
        revision: integer
        link: string
        created: string
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
POST /api/v1/trumps/packs/preview:
  operationId: trumps_packs_preview_create
  credentials: [playerid, cookieAuth]
  requires: ''
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    name: {is: [string], maxLength: 80, minLength: 1}
    file: {is: [string]}
    text: {is: [string], minLength: 1}
    sheet: {is: [string], minLength: 1}
    separator: {is: [string], choices: [comma, semicolon, tab, bar]}
    note_column: {is: [string]}
    drop: {is: [array], maxItems: 2050, each: {is: [string], maxLength: 2000, minLength: 1}}
    keep: {is: [array], maxItems: 2050, each: {is: [string], maxLength: 2000, minLength: 1}}
    date_order: {is: [string], choices: [day, month]}
    number_style: {is: [string], choices: ['1,234.5', '1.234,5', '1 234,5', 1 234.5,
        1'234.5, '1,23,456.7']}
    name_column: {is: [string], minLength: 1}
    stats: {is: [array, string], each: {is: [string]}}
    lower_wins: {is: [array, string], each: {is: [string]}}
    decimal: {is: [string], choices: [., ',', point, comma]}
    transpose: {is: [boolean, 'null']}
    header_row: {is: [integer], maximum: 10000, minimum: 0}
    labels: {is: [object], each: {is: [string], maxLength: 80}}
    units: {is: [object], each: {is: [string], maxLength: 24}}
    cells: {is: [object], each: {is: [string], maxLength: 80}}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        name: string
        number_style: absent | string
        number_style choices: ['1,234.5', '1.234,5', '1 234,5', 1 234.5, 1'234.5,
          '1,23,456.7']
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        pictures: array
        pictures[]: string
        warnings: array
        warnings[]: string
        question: null | string
        name_column: string
        transpose: boolean
        header_row: integer
        columns: array
        columns[]: object
        columns[].:
          place: string
          name: string
          kind: string
          kind choices: [numbers, yes or no, ids, links, text, few or no values]
        rows: array
        rows[]: object
        rows[].: {place: string, name: string, is_card: boolean}
        note_column: null | string
        separator: null | string
        sheet: null | string
        sheets: array
        sheets[]: string
GET /api/v1/trumps/packs/{pack_id}:
  operationId: trumps_packs_retrieve
  credentials: [playerid, cookieAuth]
  requires: path pack_id
  path pack_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        name: string
        size: integer
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        number_style: absent | string
        number_style choices: ['1,234.5', '1.234,5', '1 234,5', 1 234.5, 1'234.5,
          '1,23,456.7']
        shipped: boolean
        shared: boolean
        revision: integer
        link: string
        created: string
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
PATCH /api/v1/trumps/packs/{pack_id}:
  operationId: trumps_packs_partial_update
  credentials: [playerid, cookieAuth]
  requires: path pack_id
  header Idempotency-Key: {is: [string]}
  path pack_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    name: {is: [string], maxLength: 80, minLength: 1}
    stats:
      is: [array]
      maxItems: 12
      each:
        is: [object]
        requires: name
        keys:
          name: {is: [string], maxLength: 80, minLength: 1}
          unit: {is: [string], maxLength: 24, default: ''}
          lower_wins: {is: [boolean], default: 'False'}
    cards:
      is: [array]
      maxItems: 2000
      each:
        is: [object]
        requires: name | values
        keys:
          name: {is: [string], maxLength: 80, minLength: 1}
          values: {is: [array], maxItems: 12, each: {is: ['null', number, string]}}
          note: {is: [string], maxLength: 160}
          picture: {is: ['null', string], minLength: 1}
    number_style: {is: [string], choices: ['1,234.5', '1.234,5', '1 234,5', 1 234.5,
        1'234.5, '1,23,456.7']}
    shared: {is: [boolean, 'null']}
    revision: {is: [integer], maximum: 2147483648, minimum: 0}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        name: string
        size: integer
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        number_style: absent | string
        number_style choices: ['1,234.5', '1.234,5', '1 234,5', 1 234.5, 1'234.5,
          '1,23,456.7']
        shipped: boolean
        shared: boolean
        revision: integer
        link: string
        created: string
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
DELETE /api/v1/trumps/packs/{pack_id}:
  operationId: trumps_packs_destroy
  credentials: [playerid, cookieAuth]
  requires: path pack_id
  header Idempotency-Key: {is: [string]}
  path pack_id: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
GET /api/v1/trumps/packs/{pack_id}/balance:
  operationId: trumps_packs_balance_retrieve
  credentials: [playerid, cookieAuth]
  requires: path pack_id
  path pack_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        cards: array
        cards[]: object
        cards[].: {name: string, best_stat: string, chance: number, cannot_lose: boolean,
          cannot_win: boolean}
POST /api/v1/trumps/packs/{pack_id}/copies:
  operationId: trumps_packs_copies_create
  credentials: [playerid, cookieAuth]
  requires: path pack_id
  header Idempotency-Key: {is: [string]}
  path pack_id: {is: [string]}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        id: string
        name: string
        size: integer
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        number_style: absent | string
        number_style choices: ['1,234.5', '1.234,5', '1 234,5', 1 234.5, 1'234.5,
          '1,23,456.7']
        shipped: boolean
        shared: boolean
        revision: integer
        link: string
        created: string
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
GET /api/v1/trumps/packs/{pack_id}/export:
  operationId: trumps_packs_export_retrieve
  credentials: [playerid, cookieAuth]
  requires: path pack_id
  path pack_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    text/csv: {body: string}
GET /api/v1/trumps/packs/{pack_id}/export/zip:
  operationId: trumps_packs_export_zip_retrieve
  credentials: [playerid, cookieAuth]
  requires: path pack_id
  path pack_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/zip: {body: string}
GET /api/v1/trumps/packs/{pack_id}/cards/{index}/picture:
  operationId: trumps_packs_cards_picture_retrieve
  credentials: [playerid, cookieAuth]
  requires: path index | path pack_id
  path index: {is: [integer]}
  path pack_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.: {x: absent | number, y: absent | number, zoom: absent | number, picture: null
          | string}
PUT /api/v1/trumps/packs/{pack_id}/cards/{index}/picture:
  operationId: trumps_packs_cards_picture_update
  credentials: [playerid, cookieAuth]
  requires: file | path index | path pack_id
  header Idempotency-Key: {is: [string]}
  path index: {is: [integer]}
  path pack_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    x: {is: [number], maximum: 1, minimum: 0}
    y: {is: [number], maximum: 1, minimum: 0}
    zoom: {is: [number], maximum: 4, minimum: 0.1}
    file: {is: [string]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        name: string
        size: integer
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        number_style: absent | string
        number_style choices: ['1,234.5', '1.234,5', '1 234,5', 1 234.5, 1'234.5,
          '1,23,456.7']
        shipped: boolean
        shared: boolean
        revision: integer
        link: string
        created: string
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
PATCH /api/v1/trumps/packs/{pack_id}/cards/{index}/picture:
  operationId: trumps_packs_cards_picture_partial_update
  credentials: [playerid, cookieAuth]
  requires: path index | path pack_id
  header Idempotency-Key: {is: [string]}
  path index: {is: [integer]}
  path pack_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    x: {is: [number], maximum: 1, minimum: 0}
    y: {is: [number], maximum: 1, minimum: 0}
    zoom: {is: [number], maximum: 4, minimum: 0.1}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        name: string
        size: integer
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        number_style: absent | string
        number_style choices: ['1,234.5', '1.234,5', '1 234,5', 1 234.5, 1'234.5,
          '1,23,456.7']
        shipped: boolean
        shared: boolean
        revision: integer
        link: string
        created: string
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
DELETE /api/v1/trumps/packs/{pack_id}/cards/{index}/picture:
  operationId: trumps_packs_cards_picture_destroy
  credentials: [playerid, cookieAuth]
  requires: path index | path pack_id
  header Idempotency-Key: {is: [string]}
  path index: {is: [integer]}
  path pack_id: {is: [string]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        name: string
        size: integer
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        number_style: absent | string
        number_style choices: ['1,234.5', '1.234,5', '1 234,5', 1 234.5, 1'234.5,
          '1,23,456.7']
        shipped: boolean
        shared: boolean
        revision: integer
        link: string
        created: string
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
POST /api/v1/trumps/packs/{pack_id}/pictures:
  operationId: trumps_packs_pictures_create
  credentials: [playerid, cookieAuth]
  requires: files | path pack_id
  header Idempotency-Key: {is: [string]}
  path pack_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    files: {is: [array], minItems: 1, each: {is: [string]}}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        placed: array
        placed[]: object
        placed[].: {file: string, index: integer, name: string, picture: null | string}
        skipped: array
        skipped[]: object
        skipped[].: {file: string, reason: string}
GET /api/v1/trumps/pictures/{picture_key}:
  operationId: trumps_pictures_retrieve
  credentials: [playerid, cookieAuth]
  requires: path picture_key
  path picture_key: {is: [string]}
  query size: {is: [string], minLength: 1, choices: [screen, print, whole], default: screen}
  statuses: [200, 400, 404, 503]
  200:
    image/webp: {body: string}
    image/jpeg: {body: string}
GET /api/v1/trumps/matches:
  operationId: trumps_matches_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          id: string
          status: string
          status choices: [waiting, playing, finished]
          pack_name: string
          players: array
          players[]: string
          your_turn: boolean
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          created: string
POST /api/v1/trumps/matches:
  operationId: trumps_matches_create
  credentials: [playerid, cookieAuth]
  requires: pack
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    pack: {is: [string]}
    bots: {is: [array], maxItems: 5, each: {is: [string], choices: [easy, normal,
          hard]}}
    open_seats: {is: [integer], maximum: 5, minimum: 0, default: '0'}
    round_limit: {is: [integer], maximum: 500, minimum: 1, default: '30'}
    turn_seconds: {is: [integer], maximum: 86400, minimum: 1, default: '60'}
    rated: {is: [boolean], default: 'False'}
    listed: {is: [boolean], default: 'False'}
    challenge: {is: [string], maxLength: 64, minLength: 1}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        id: string
        status: string
        status choices: [waiting, playing, finished]
        pack_name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        round: integer
        round_limit: integer
        turn_seconds: integer
        deadline: null | string
        picker: integer | null
        your_seat: integer
        your_turn: boolean
        your_card: null | object
        your_card.: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        outcome: null | string
        outcome choices: [win, draw, loss, null]
        pot: integer
        seats: array
        seats[]: object
        seats[].:
          name: string
          kind: string
          kind choices: [open, person, bot, departed]
          cards: integer
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          resigned: boolean
        recent_rounds: array
        recent_rounds[]: object
        recent_rounds[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rated: boolean
        why_unrated: null | string
        why_unrated choices: [pack, length, seats, bot, first_pick, known_deal, class,
          unfinished, newcomer, met_often, null]
        sealed: boolean
        rematch: null | string
        invite_url: string
        join_code: null | string
        challenge: null | object
        challenge.: {name: string, declined: boolean}
GET /api/v1/trumps/matches/{match_id}:
  operationId: trumps_matches_retrieve
  credentials: [playerid, cookieAuth]
  requires: path match_id
  header If-None-Match: {is: [string]}
  path match_id: {is: [string]}
  statuses: [200, 304, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        status: string
        status choices: [waiting, playing, finished]
        pack_name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        round: integer
        round_limit: integer
        turn_seconds: integer
        deadline: null | string
        picker: integer | null
        your_seat: integer
        your_turn: boolean
        your_card: null | object
        your_card.: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        outcome: null | string
        outcome choices: [win, draw, loss, null]
        pot: integer
        seats: array
        seats[]: object
        seats[].:
          name: string
          kind: string
          kind choices: [open, person, bot, departed]
          cards: integer
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          resigned: boolean
        recent_rounds: array
        recent_rounds[]: object
        recent_rounds[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rated: boolean
        why_unrated: null | string
        why_unrated choices: [pack, length, seats, bot, first_pick, known_deal, class,
          unfinished, newcomer, met_often, null]
        sealed: boolean
        rematch: null | string
        invite_url: string
        join_code: null | string
        challenge: null | object
        challenge.: {name: string, declined: boolean}
POST /api/v1/trumps/matches/{match_id}/join:
  operationId: trumps_matches_join_create
  credentials: [playerid, cookieAuth]
  requires: path match_id
  header Idempotency-Key: {is: [string]}
  path match_id: {is: [string]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        status: string
        status choices: [waiting, playing, finished]
        pack_name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        round: integer
        round_limit: integer
        turn_seconds: integer
        deadline: null | string
        picker: integer | null
        your_seat: integer
        your_turn: boolean
        your_card: null | object
        your_card.: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        outcome: null | string
        outcome choices: [win, draw, loss, null]
        pot: integer
        seats: array
        seats[]: object
        seats[].:
          name: string
          kind: string
          kind choices: [open, person, bot, departed]
          cards: integer
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          resigned: boolean
        recent_rounds: array
        recent_rounds[]: object
        recent_rounds[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rated: boolean
        why_unrated: null | string
        why_unrated choices: [pack, length, seats, bot, first_pick, known_deal, class,
          unfinished, newcomer, met_often, null]
        sealed: boolean
        rematch: null | string
        invite_url: string
        join_code: null | string
        challenge: null | object
        challenge.: {name: string, declined: boolean}
POST /api/v1/trumps/matches/{match_id}/leave:
  operationId: trumps_matches_leave_create
  credentials: [playerid, cookieAuth]
  requires: path match_id
  header Idempotency-Key: {is: [string]}
  path match_id: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
POST /api/v1/trumps/matches/{match_id}/moves:
  operationId: trumps_matches_moves_create
  credentials: [playerid, cookieAuth]
  requires: path match_id | round | stat
  header Idempotency-Key: {is: [string]}
  path match_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    stat: {is: [string], minLength: 1}
    round: {is: [integer]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        status: string
        status choices: [waiting, playing, finished]
        pack_name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        round: integer
        round_limit: integer
        turn_seconds: integer
        deadline: null | string
        picker: integer | null
        your_seat: integer
        your_turn: boolean
        your_card: null | object
        your_card.: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        outcome: null | string
        outcome choices: [win, draw, loss, null]
        pot: integer
        seats: array
        seats[]: object
        seats[].:
          name: string
          kind: string
          kind choices: [open, person, bot, departed]
          cards: integer
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          resigned: boolean
        recent_rounds: array
        recent_rounds[]: object
        recent_rounds[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rated: boolean
        why_unrated: null | string
        why_unrated choices: [pack, length, seats, bot, first_pick, known_deal, class,
          unfinished, newcomer, met_often, null]
        sealed: boolean
        rematch: null | string
        invite_url: string
        join_code: null | string
        challenge: null | object
        challenge.: {name: string, declined: boolean}
GET /api/v1/trumps/matches/{match_id}/pack:
  operationId: trumps_matches_pack_retrieve
  credentials: [playerid, cookieAuth]
  requires: path match_id
  path match_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
POST /api/v1/trumps/matches/{match_id}/rematch:
  operationId: trumps_matches_rematch_create
  credentials: [playerid, cookieAuth]
  requires: path match_id
  header Idempotency-Key: {is: [string]}
  path match_id: {is: [string]}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        id: string
        status: string
        status choices: [waiting, playing, finished]
        pack_name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        round: integer
        round_limit: integer
        turn_seconds: integer
        deadline: null | string
        picker: integer | null
        your_seat: integer
        your_turn: boolean
        your_card: null | object
        your_card.: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        outcome: null | string
        outcome choices: [win, draw, loss, null]
        pot: integer
        seats: array
        seats[]: object
        seats[].:
          name: string
          kind: string
          kind choices: [open, person, bot, departed]
          cards: integer
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          resigned: boolean
        recent_rounds: array
        recent_rounds[]: object
        recent_rounds[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rated: boolean
        why_unrated: null | string
        why_unrated choices: [pack, length, seats, bot, first_pick, known_deal, class,
          unfinished, newcomer, met_often, null]
        sealed: boolean
        rematch: null | string
        invite_url: string
        join_code: null | string
        challenge: null | object
        challenge.: {name: string, declined: boolean}
POST /api/v1/trumps/matches/{match_id}/resign:
  operationId: trumps_matches_resign_create
  credentials: [playerid, cookieAuth]
  requires: path match_id
  header Idempotency-Key: {is: [string]}
  path match_id: {is: [string]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        status: string
        status choices: [waiting, playing, finished]
        pack_name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        round: integer
        round_limit: integer
        turn_seconds: integer
        deadline: null | string
        picker: integer | null
        your_seat: integer
        your_turn: boolean
        your_card: null | object
        your_card.: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        outcome: null | string
        outcome choices: [win, draw, loss, null]
        pot: integer
        seats: array
        seats[]: object
        seats[].:
          name: string
          kind: string
          kind choices: [open, person, bot, departed]
          cards: integer
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          resigned: boolean
        recent_rounds: array
        recent_rounds[]: object
        recent_rounds[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rated: boolean
        why_unrated: null | string
        why_unrated choices: [pack, length, seats, bot, first_pick, known_deal, class,
          unfinished, newcomer, met_often, null]
        sealed: boolean
        rematch: null | string
        invite_url: string
        join_code: null | string
        challenge: null | object
        challenge.: {name: string, declined: boolean}
POST /api/v1/trumps/matches/{match_id}/start:
  operationId: trumps_matches_start_create
  credentials: [playerid, cookieAuth]
  requires: path match_id
  header Idempotency-Key: {is: [string]}
  path match_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    bot: {is: [string], choices: [easy, normal, hard]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        status: string
        status choices: [waiting, playing, finished]
        pack_name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        round: integer
        round_limit: integer
        turn_seconds: integer
        deadline: null | string
        picker: integer | null
        your_seat: integer
        your_turn: boolean
        your_card: null | object
        your_card.: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        outcome: null | string
        outcome choices: [win, draw, loss, null]
        pot: integer
        seats: array
        seats[]: object
        seats[].:
          name: string
          kind: string
          kind choices: [open, person, bot, departed]
          cards: integer
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          resigned: boolean
        recent_rounds: array
        recent_rounds[]: object
        recent_rounds[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rated: boolean
        why_unrated: null | string
        why_unrated choices: [pack, length, seats, bot, first_pick, known_deal, class,
          unfinished, newcomer, met_often, null]
        sealed: boolean
        rematch: null | string
        invite_url: string
        join_code: null | string
        challenge: null | object
        challenge.: {name: string, declined: boolean}
GET /api/v1/trumps/matches/{match_id}/rounds:
  operationId: trumps_matches_rounds_list
  credentials: [playerid, cookieAuth]
  requires: path match_id
  query cursor: {is: [string]}
  path match_id: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
GET /api/v1/trumps/tables:
  operationId: trumps_tables_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].: {id: string, pack_name: string, players: array, 'players[]': string,
          open_seats: integer, round_limit: integer, turn_seconds: integer, first_pick_by_lot: boolean,
          created: string}
GET /api/v1/trumps/tables/{code}:
  operationId: trumps_tables_retrieve
  credentials: [playerid, cookieAuth]
  requires: path code
  path code: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.: {id: string, pack_name: string, players: array, 'players[]': string,
        open_seats: integer, round_limit: integer, turn_seconds: integer, first_pick_by_lot: boolean,
        created: string}
GET /api/v1/trumps/challenges:
  operationId: trumps_challenges_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].: {id: string, pack_name: string, players: array, 'players[]': string,
          open_seats: integer, round_limit: integer, turn_seconds: integer, first_pick_by_lot: boolean,
          created: string}
DELETE /api/v1/trumps/challenges/{match_id}:
  operationId: trumps_challenges_destroy
  credentials: [playerid, cookieAuth]
  requires: path match_id
  header Idempotency-Key: {is: [string]}
  path match_id: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
GET /api/v1/trumps/turns:
  operationId: trumps_turns_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          id: string
          status: string
          status choices: [waiting, playing, finished]
          pack_name: string
          stats: array
          stats[]: object
          stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
          round: integer
          round_limit: integer
          turn_seconds: integer
          deadline: null | string
          picker: integer | null
          your_seat: integer
          your_turn: boolean
          your_card: null | object
          your_card.: {name: string, values: array, 'values[]': null | number, shown: absent
              | array, 'shown[]': string, note: absent | string, picture: absent
              | null | string}
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          pot: integer
          seats: array
          seats[]: object
          seats[].:
            name: string
            kind: string
            kind choices: [open, person, bot, departed]
            cards: integer
            outcome: null | string
            outcome choices: [win, draw, loss, null]
            resigned: boolean
          recent_rounds: array
          recent_rounds[]: object
          recent_rounds[].:
            number: integer
            picker: integer
            stat: string
            cards: array
            cards[]: object
            cards[].:
              seat: integer
              card: object
              card.: {name: string, values: array, 'values[]': null | number, shown: absent
                  | array, 'shown[]': string, note: absent | string, picture: absent
                  | null | string}
              value: null | number
            winner: integer | null
            pot: integer
            timed_out: boolean
          rated: boolean
          why_unrated: null | string
          why_unrated choices: [pack, length, seats, bot, first_pick, known_deal,
            class, unfinished, newcomer, met_often, null]
          sealed: boolean
          rematch: null | string
          invite_url: string
          join_code: null | string
          challenge: null | object
          challenge.: {name: string, declined: boolean}
POST /api/v1/trumps/turns:
  operationId: trumps_turns_create
  credentials: [playerid, cookieAuth]
  requires: moves
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    moves:
      is: [array]
      maxItems: 100
      each:
        is: [object]
        requires: match | round | stat
        keys:
          stat: {is: [string], minLength: 1}
          round: {is: [integer]}
          match: {is: [string]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        results: array
        results[]: object
        results[].:
          match: string
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          error: null | object
          error.: {code: string, detail: string}
POST /api/v1/trumps/arena:
  operationId: trumps_arena_create
  credentials: [playerid, cookieAuth]
  requires: against | pack
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    pack: {is: [string]}
    against: {is: [string], choices: [easy, normal, hard]}
    seed: {is: [string], maxLength: 64, minLength: 1, default: '0'}
    round_limit: {is: [integer], maximum: 100, minimum: 1, default: '30'}
    deals: {is: [array], maxItems: 50, each: {is: [integer], maximum: 1000000000,
        minimum: 0}}
    moves:
      is: [array]
      maxItems: 100
      each:
        is: [object]
        requires: stat | ticket
        keys:
          ticket: {is: [string], minLength: 1}
          stat: {is: [string], minLength: 1}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        games: array
        games[]: object
        games[].:
          deal: integer
          seat: integer
          round: integer
          your_card: integer | null
          piles: array
          piles[]: integer
          pot: integer
          new_rounds: array
          new_rounds[]: object
          new_rounds[].: {number: integer, picker: integer, stat: integer, cards: array,
            'cards[]': integer, winner: integer | null, pot: integer}
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          ticket: null | string
GET /api/v1/trumps/records:
  operationId: trumps_records_retrieve
  credentials: [playerid, cookieAuth]
  requires: ''
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        battles: object
        battles.: {wins: integer, losses: integer, draws: integer, streak: integer,
          best_streak: integer}
        matches: object
        matches.: {wins: integer, losses: integer, draws: integer, streak: integer,
          best_streak: integer}
        rating: object
        rating.: {value: integer, deviation: integer, games: integer, provisional: boolean,
          program: boolean}
GET /api/v1/trumps/ratings:
  operationId: trumps_ratings_retrieve
  credentials: [none]
  requires: ''
  statuses: [200, 400, 503]
  200:
    application/json:
      body: object
      body.:
        people: array
        people[]: object
        people[].: {value: integer, deviation: integer, games: integer, provisional: boolean,
          program: boolean, rank: integer, username: string, guest: boolean}
        programs: array
        programs[]: object
        programs[].: {value: integer, deviation: integer, games: integer, provisional: boolean,
          program: boolean, rank: integer, username: string, guest: boolean}
GET /api/v1/trumps/ratings/history:
  operationId: trumps_ratings_history_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          value: integer
          deviation: integer
          number: integer
          match: null | string
          outcome: string
          outcome choices: [win, draw, loss]
          change: integer
          created: string
GET /api/v1/trumps/leaderboard:
  operationId: trumps_leaderboard_retrieve
  credentials: [none]
  requires: ''
  statuses: [200, 400, 503]
  200:
    application/json:
      body: object
      body.:
        battles: array
        battles[]: object
        battles[].: {wins: integer, losses: integer, draws: integer, streak: integer,
          best_streak: integer, rank: integer, username: string, guest: boolean}
        matches: array
        matches[]: object
        matches[].: {wins: integer, losses: integer, draws: integer, streak: integer,
          best_streak: integer, rank: integer, username: string, guest: boolean}
GET /api/v1/trumps/pass-and-play:
  operationId: trumps_pass_and_play_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          id: string
          status: string
          status choices: [waiting, playing, finished]
          pack_name: string
          players: array
          players[]: string
          created: string
POST /api/v1/trumps/pass-and-play:
  operationId: trumps_pass_and_play_create
  credentials: [playerid, cookieAuth]
  requires: names | pack
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    pack: {is: [string]}
    names: {is: [array], maxItems: 6, each: {is: [string], maxLength: 64, minLength: 1}}
    bots: {is: [array], maxItems: 5, each: {is: [string], choices: [easy, normal,
          hard]}}
    round_limit: {is: [integer], maximum: 500, minimum: 1, default: '30'}
    turn_seconds: {is: [integer], maximum: 86400, minimum: 0, default: '0'}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        id: string
        status: string
        status choices: [waiting, playing, finished]
        pack_name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        round: integer
        round_limit: integer
        turn_seconds: integer
        deadline: null | string
        picker: integer | null
        version: integer
        card: null | object
        card.: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        pot: integer
        seats: array
        seats[]: object
        seats[].:
          name: string
          kind: string
          kind choices: [open, person, bot, departed]
          cards: integer
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          resigned: boolean
        recent_rounds: array
        recent_rounds[]: object
        recent_rounds[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rematch: null | string
GET /api/v1/trumps/pass-and-play/{game_id}:
  operationId: trumps_pass_and_play_retrieve
  credentials: [playerid, cookieAuth]
  requires: path game_id
  path game_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        status: string
        status choices: [waiting, playing, finished]
        pack_name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        round: integer
        round_limit: integer
        turn_seconds: integer
        deadline: null | string
        picker: integer | null
        version: integer
        card: null | object
        card.: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        pot: integer
        seats: array
        seats[]: object
        seats[].:
          name: string
          kind: string
          kind choices: [open, person, bot, departed]
          cards: integer
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          resigned: boolean
        recent_rounds: array
        recent_rounds[]: object
        recent_rounds[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rematch: null | string
DELETE /api/v1/trumps/pass-and-play/{game_id}:
  operationId: trumps_pass_and_play_destroy
  credentials: [playerid, cookieAuth]
  requires: path game_id
  header Idempotency-Key: {is: [string]}
  path game_id: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
POST /api/v1/trumps/pass-and-play/{game_id}/card:
  operationId: trumps_pass_and_play_card_create
  credentials: [playerid, cookieAuth]
  requires: path game_id | version
  header Idempotency-Key: {is: [string]}
  path game_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    version: {is: [integer]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        status: string
        status choices: [waiting, playing, finished]
        pack_name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        round: integer
        round_limit: integer
        turn_seconds: integer
        deadline: null | string
        picker: integer | null
        version: integer
        card: null | object
        card.: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        pot: integer
        seats: array
        seats[]: object
        seats[].:
          name: string
          kind: string
          kind choices: [open, person, bot, departed]
          cards: integer
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          resigned: boolean
        recent_rounds: array
        recent_rounds[]: object
        recent_rounds[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rematch: null | string
POST /api/v1/trumps/pass-and-play/{game_id}/drop-out:
  operationId: trumps_pass_and_play_drop_out_create
  credentials: [playerid, cookieAuth]
  requires: path game_id | seat
  header Idempotency-Key: {is: [string]}
  path game_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    seat: {is: [integer]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        status: string
        status choices: [waiting, playing, finished]
        pack_name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        round: integer
        round_limit: integer
        turn_seconds: integer
        deadline: null | string
        picker: integer | null
        version: integer
        card: null | object
        card.: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        pot: integer
        seats: array
        seats[]: object
        seats[].:
          name: string
          kind: string
          kind choices: [open, person, bot, departed]
          cards: integer
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          resigned: boolean
        recent_rounds: array
        recent_rounds[]: object
        recent_rounds[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rematch: null | string
POST /api/v1/trumps/pass-and-play/{game_id}/moves:
  operationId: trumps_pass_and_play_moves_create
  credentials: [playerid, cookieAuth]
  requires: path game_id | round | seat | stat
  header Idempotency-Key: {is: [string]}
  path game_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    seat: {is: [integer]}
    stat: {is: [string], minLength: 1}
    round: {is: [integer]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: string
        status: string
        status choices: [waiting, playing, finished]
        pack_name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        round: integer
        round_limit: integer
        turn_seconds: integer
        deadline: null | string
        picker: integer | null
        version: integer
        card: null | object
        card.: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        pot: integer
        seats: array
        seats[]: object
        seats[].:
          name: string
          kind: string
          kind choices: [open, person, bot, departed]
          cards: integer
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          resigned: boolean
        recent_rounds: array
        recent_rounds[]: object
        recent_rounds[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rematch: null | string
POST /api/v1/trumps/pass-and-play/{game_id}/rematch:
  operationId: trumps_pass_and_play_rematch_create
  credentials: [playerid, cookieAuth]
  requires: path game_id
  header Idempotency-Key: {is: [string]}
  path game_id: {is: [string]}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        id: string
        status: string
        status choices: [waiting, playing, finished]
        pack_name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        round: integer
        round_limit: integer
        turn_seconds: integer
        deadline: null | string
        picker: integer | null
        version: integer
        card: null | object
        card.: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
        pot: integer
        seats: array
        seats[]: object
        seats[].:
          name: string
          kind: string
          kind choices: [open, person, bot, departed]
          cards: integer
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          resigned: boolean
        recent_rounds: array
        recent_rounds[]: object
        recent_rounds[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rematch: null | string
GET /api/v1/trumps/pass-and-play/{game_id}/rounds:
  operationId: trumps_pass_and_play_rounds_list
  credentials: [playerid, cookieAuth]
  requires: path game_id
  query cursor: {is: [string]}
  path game_id: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
GET /api/v1/trumps/tournaments:
  operationId: trumps_tournaments_list
  credentials: [playerid, cookieAuth]
  requires: ''
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          id: absent | string
          name: string
          status: string
          status choices: [waiting, playing, finished]
          format: string
          format choices: [swiss, round_robin]
          pack_name: string
          round: absent | integer
          rounds: absent | integer | null
          deals: integer
          return_game: string
          return_game choices: [same_order, reshuffled, none]
          round_limit: integer
          turn_seconds: integer
          created: absent | string
          class: null | string
POST /api/v1/trumps/tournaments:
  operationId: trumps_tournaments_create
  credentials: [playerid, cookieAuth]
  requires: name | pack
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    name: {is: [string], maxLength: 80, minLength: 1}
    pack: {is: [string]}
    format: {is: [string], choices: [swiss, round_robin], default: swiss}
    rounds: {is: [integer, 'null'], maximum: 20, minimum: 1}
    deals: {is: [integer], maximum: 50, minimum: 1, default: '1'}
    return_game: {is: [string], choices: [same_order, reshuffled, none], default: same_order}
    round_limit: {is: [integer], maximum: 500, minimum: 1, default: '30'}
    turn_seconds: {is: [integer], maximum: 86400, minimum: 1, default: '60'}
    bots: {is: [array], maxItems: 64, each: {is: [string], choices: [easy, normal,
          hard]}}
    class: {is: ['null', string]}
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        id: absent | string
        name: string
        status: string
        status choices: [waiting, playing, finished]
        format: string
        format choices: [swiss, round_robin]
        pack_name: string
        round: absent | integer
        rounds: absent | integer | null
        deals: integer
        return_game: string
        return_game choices: [same_order, reshuffled, none]
        round_limit: integer
        turn_seconds: integer
        created: absent | string
        class: null | string
        standings: array
        standings[]: object
        standings[].: {rank: integer, entrant: integer, name: string, played: integer,
          points: number, wins: integer, draws: integer, losses: integer, byes: integer,
          buchholz: number, head_to_head: number, sonneborn_berger: number, withdrawn: boolean,
          away: boolean}
        takes_entries: boolean
        is_organiser: boolean
        your_entrant: integer | null
        your_match: null | string
        invite_url: string
GET /api/v1/trumps/tournaments/{tournament_id}:
  operationId: trumps_tournaments_retrieve
  credentials: [playerid, cookieAuth]
  requires: path tournament_id
  path tournament_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        id: absent | string
        name: string
        status: string
        status choices: [waiting, playing, finished]
        format: string
        format choices: [swiss, round_robin]
        pack_name: string
        round: absent | integer
        rounds: absent | integer | null
        deals: integer
        return_game: string
        return_game choices: [same_order, reshuffled, none]
        round_limit: integer
        turn_seconds: integer
        created: absent | string
        class: null | string
        standings: array
        standings[]: object
        standings[].: {rank: integer, entrant: integer, name: string, played: integer,
          points: number, wins: integer, draws: integer, losses: integer, byes: integer,
          buchholz: number, head_to_head: number, sonneborn_berger: number, withdrawn: boolean,
          away: boolean}
        takes_entries: boolean
        is_organiser: boolean
        your_entrant: integer | null
        your_match: null | string
        invite_url: string
DELETE /api/v1/trumps/tournaments/{tournament_id}:
  operationId: trumps_tournaments_destroy
  credentials: [playerid, cookieAuth]
  requires: path tournament_id
  path tournament_id: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
POST /api/v1/trumps/tournaments/{tournament_id}/end:
  operationId: trumps_tournaments_end_create
  credentials: [playerid, cookieAuth]
  requires: path tournament_id
  header Idempotency-Key: {is: [string]}
  path tournament_id: {is: [string]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: absent | string
        name: string
        status: string
        status choices: [waiting, playing, finished]
        format: string
        format choices: [swiss, round_robin]
        pack_name: string
        round: absent | integer
        rounds: absent | integer | null
        deals: integer
        return_game: string
        return_game choices: [same_order, reshuffled, none]
        round_limit: integer
        turn_seconds: integer
        created: absent | string
        class: null | string
        standings: array
        standings[]: object
        standings[].: {rank: integer, entrant: integer, name: string, played: integer,
          points: number, wins: integer, draws: integer, losses: integer, byes: integer,
          buchholz: number, head_to_head: number, sonneborn_berger: number, withdrawn: boolean,
          away: boolean}
        takes_entries: boolean
        is_organiser: boolean
        your_entrant: integer | null
        your_match: null | string
        invite_url: string
GET /api/v1/trumps/tournaments/{tournament_id}/export:
  operationId: trumps_tournaments_export_retrieve
  credentials: [playerid, cookieAuth]
  requires: path tournament_id
  query sheet: {is: [string], minLength: 1, choices: [standings, games], default: standings}
  path tournament_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    text/csv: {body: string}
POST /api/v1/trumps/tournaments/{tournament_id}/join:
  operationId: trumps_tournaments_join_create
  credentials: [playerid, cookieAuth]
  requires: path tournament_id
  header Idempotency-Key: {is: [string]}
  path tournament_id: {is: [string]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: absent | string
        name: string
        status: string
        status choices: [waiting, playing, finished]
        format: string
        format choices: [swiss, round_robin]
        pack_name: string
        round: absent | integer
        rounds: absent | integer | null
        deals: integer
        return_game: string
        return_game choices: [same_order, reshuffled, none]
        round_limit: integer
        turn_seconds: integer
        created: absent | string
        class: null | string
        standings: array
        standings[]: object
        standings[].: {rank: integer, entrant: integer, name: string, played: integer,
          points: number, wins: integer, draws: integer, losses: integer, byes: integer,
          buchholz: number, head_to_head: number, sonneborn_berger: number, withdrawn: boolean,
          away: boolean}
        takes_entries: boolean
        is_organiser: boolean
        your_entrant: integer | null
        your_match: null | string
        invite_url: string
GET /api/v1/trumps/tournaments/{tournament_id}/pack:
  operationId: trumps_tournaments_pack_retrieve
  credentials: [playerid, cookieAuth]
  requires: path tournament_id
  path tournament_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        name: string
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number, shown: absent
            | array, 'shown[]': string, note: absent | string, picture: absent |
            null | string}
POST /api/v1/trumps/tournaments/{tournament_id}/start:
  operationId: trumps_tournaments_start_create
  credentials: [playerid, cookieAuth]
  requires: path tournament_id
  header Idempotency-Key: {is: [string]}
  path tournament_id: {is: [string]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: absent | string
        name: string
        status: string
        status choices: [waiting, playing, finished]
        format: string
        format choices: [swiss, round_robin]
        pack_name: string
        round: absent | integer
        rounds: absent | integer | null
        deals: integer
        return_game: string
        return_game choices: [same_order, reshuffled, none]
        round_limit: integer
        turn_seconds: integer
        created: absent | string
        class: null | string
        standings: array
        standings[]: object
        standings[].: {rank: integer, entrant: integer, name: string, played: integer,
          points: number, wins: integer, draws: integer, losses: integer, byes: integer,
          buchholz: number, head_to_head: number, sonneborn_berger: number, withdrawn: boolean,
          away: boolean}
        takes_entries: boolean
        is_organiser: boolean
        your_entrant: integer | null
        your_match: null | string
        invite_url: string
POST /api/v1/trumps/tournaments/{tournament_id}/withdraw:
  operationId: trumps_tournaments_withdraw_create
  credentials: [playerid, cookieAuth]
  requires: path tournament_id
  header Idempotency-Key: {is: [string]}
  path tournament_id: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    entrant: {is: [integer]}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.:
        id: absent | string
        name: string
        status: string
        status choices: [waiting, playing, finished]
        format: string
        format choices: [swiss, round_robin]
        pack_name: string
        round: absent | integer
        rounds: absent | integer | null
        deals: integer
        return_game: string
        return_game choices: [same_order, reshuffled, none]
        round_limit: integer
        turn_seconds: integer
        created: absent | string
        class: null | string
        standings: array
        standings[]: object
        standings[].: {rank: integer, entrant: integer, name: string, played: integer,
          points: number, wins: integer, draws: integer, losses: integer, byes: integer,
          buchholz: number, head_to_head: number, sonneborn_berger: number, withdrawn: boolean,
          away: boolean}
        takes_entries: boolean
        is_organiser: boolean
        your_entrant: integer | null
        your_match: null | string
        invite_url: string
GET /api/v1/trumps/tournaments/{tournament_id}/tables:
  operationId: trumps_tournaments_tables_list
  credentials: [playerid, cookieAuth]
  requires: path tournament_id
  query cursor: {is: [string]}
  query page_size: {is: [integer]}
  query round: {is: [integer], minimum: 1}
  path tournament_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        next: absent | null | string
        previous: absent | null | string
        results: array
        results[]: object
        results[].:
          number: integer
          round: integer
          finished: boolean
          sides: array
          sides[]: object
          sides[].: {entrant: integer, name: string, points: number}
          results: array
          results[]: string
          results[] choices: [first, second, draw, neither]
          dealt: integer
GET /api/v1/trumps/tournaments/{tournament_id}/tables/{number}:
  operationId: trumps_tournaments_tables_retrieve
  credentials: [playerid, cookieAuth]
  requires: path number | path tournament_id
  query after: {is: [integer], minimum: 0, default: '0'}
  query game: {is: [integer], minimum: 1}
  path number: {is: [integer]}
  path tournament_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    application/json:
      body: object
      body.:
        game: integer
        status: string
        status choices: [waiting, playing, finished]
        sealed: boolean
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        round: integer
        picker: integer | null
        pot: integer
        seats: array
        seats[]: object
        seats[].:
          name: string
          kind: string
          kind choices: [open, person, bot, departed]
          cards: integer
          outcome: null | string
          outcome choices: [win, draw, loss, null]
          resigned: boolean
        rounds: array
        rounds[]: object
        rounds[].:
          number: integer
          picker: integer
          stat: string
          cards: array
          cards[]: object
          cards[].:
            seat: integer
            card: object
            card.: {name: string, values: array, 'values[]': null | number, shown: absent
                | array, 'shown[]': string, note: absent | string, picture: absent
                | null | string}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
