credentials: {cookieAuth: cookie sessionid, playerid: header playerid}
errors:
  400: [ambiguous, impossible_deal, invalid, invalid_answer, invalid_birthdate, invalid_card,
    invalid_email, invalid_field, invalid_hand, invalid_key, invalid_pack, invalid_range,
    invalid_seats, invalid_stack, invalid_stat, invalid_username, no_known_case,
    rare_deal, repeated_card, too_many_cards, unknown_algorithm, unknown_question,
    unreadable, unreadable_body, username_taken, weak_password, wrong_password]
  401: [no_player]
  403: [forbidden]
  404: [not_found]
  409: [already_started, deck_empty, deck_full, key_reused, match_over, not_now,
    not_started, out_of_turn, published_stack, round_over, stale_pack, stale_position,
    stale_question, stale_round, stale_turn, still_studying, too_many_stacks, workout_finished]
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
  statuses: [200, 400, 413, 429, 503]
  errorCodes: [1 as 400, 4 as 400, 5 as 400, 6 as 400, 9 as 400, 11 as 413, 12 as
      429, 13 as 503]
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
      body.: {name: string, username: null | string, birthdate: null | string, email: string,
        time_zone: string, has_password: boolean, created: string}
PATCH /api/v1/me:
  operationId: me_partial_update
  credentials: [playerid, cookieAuth]
  requires: ''
  header Idempotency-Key: {is: [string]}
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    current_password: {is: [string], default: ''}
    nickname: {is: [string], minLength: 1}
    birthdate: {is: [string], minLength: 1}
    email: {is: [string], minLength: 1}
    time_zone: {is: [string], minLength: 1}
  statuses: [200, 400, 401, 403, 404, 409, 413, 429, 503]
  200:
    application/json:
      body: object
      body.: {name: string, username: null | string, birthdate: null | string, email: string,
        time_zone: string, has_password: boolean, created: string}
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
            correct: boolean, feedback: string, explanation: string}
          chance: null | object
          chance.: {at_random: number, never_naming_seen: number, wasted: array,
            'wasted[]': integer}
          study_cards: array | null
          study_cards[]: string
          study_seconds: absent | null | number
          stack_name: absent | string
          stack_position: integer | null
          cut_card: absent | string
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
    cards: {is: [array, string], each: {is: [string]}}
    shuffle: {is: [boolean]}
    stack: {is: [string], maxLength: 40, minLength: 1}
    first: {is: [integer], maximum: 52, minimum: 1}
    last: {is: [integer], maximum: 52, minimum: 1}
    cut: {is: [boolean]}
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
          correct: boolean, feedback: string, explanation: string}
        chance: null | object
        chance.: {at_random: number, never_naming_seen: number, wasted: array, 'wasted[]': integer}
        study_cards: array | null
        study_cards[]: string
        study_seconds: absent | null | number
        stack_name: absent | string
        stack_position: integer | null
        cut_card: absent | string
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
          correct: boolean, feedback: string, explanation: string}
        chance: null | object
        chance.: {at_random: number, never_naming_seen: number, wasted: array, 'wasted[]': integer}
        study_cards: array | null
        study_cards[]: string
        study_seconds: absent | null | number
        stack_name: absent | string
        stack_position: integer | null
        cut_card: absent | string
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
            correct: boolean, feedback: string, explanation: string}
          chance: null | object
          chance.: {at_random: number, never_naming_seen: number, wasted: array,
            'wasted[]': integer}
          study_cards: array | null
          study_cards[]: string
          study_seconds: absent | null | number
          stack_name: absent | string
          stack_position: integer | null
          cut_card: absent | string
          created: absent | string
POST /api/v1/rounds/{round_id}/recall:
  operationId: rounds_recall_create
  credentials: [playerid, cookieAuth]
  requires: path round_id
  header Idempotency-Key: {is: [string]}
  path round_id: {is: [string]}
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
          correct: boolean, feedback: string, explanation: string}
        chance: null | object
        chance.: {at_random: number, never_naming_seen: number, wasted: array, 'wasted[]': integer}
        study_cards: array | null
        study_cards[]: string
        study_seconds: absent | null | number
        stack_name: absent | string
        stack_position: integer | null
        cut_card: absent | string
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
GET /api/v1/stacks/{key}/export:
  operationId: stacks_export_retrieve
  credentials: [playerid, cookieAuth]
  requires: path key
  path key: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    text/csv: {body: string}
GET /api/v1/stacks/{key}/drill:
  operationId: stacks_drill_retrieve
  credentials: [playerid, cookieAuth]
  requires: path key
  query cards: {is: [array, string], each: {is: [string]}}
  query first: {is: [integer], maximum: 52, minimum: 1}
  path key: {is: [string]}
  query kinds: {is: [array], maxItems: 4, each: {is: [string], choices: [card_to_position,
        position_to_card, next_card, previous_card]}}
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
        questions[].: {id: string, kind: string, prompt: string, text: string, wants_position: boolean}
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
        questions[].: {id: string, kind: string, prompt: string, text: string, wants_position: boolean}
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
    kinds: {is: [array], maxItems: 4, each: {is: [string], choices: [card_to_position,
          position_to_card, next_card, previous_card]}}
    first: {is: [integer], maximum: 52, minimum: 1}
    last: {is: [integer], maximum: 52, minimum: 1}
    cards: {is: [array, string], each: {is: [string]}}
    practice: {is: [boolean]}
    question: {is: [string], maxLength: 30, minLength: 1}
    response: {is: [string], maxLength: 60}
    milliseconds: {is: [integer, 'null'], maximum: 3600000, minimum: 0}
    turn: {is: [integer], maximum: 2147483648, minimum: 0}
    waiting: {is: [array], maxItems: 20, each: {is: [string], maxLength: 30, minLength: 1}}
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
          questions[].: {id: string, kind: string, prompt: string, text: string,
            wants_position: boolean}
          lesson: array
          lesson[]: object
          lesson[].: {position: integer, card: string}
          learned: integer
          unlearned: integer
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
  query size: {is: [integer], maximum: 52, minimum: 1, default: '13'}
  statuses: [200, 400, 503]
  200:
    application/json:
      body: object
      body.:
        best: null | object
        best.: {comparisons: integer, swaps: integer, writes: integer, cards: array,
          'cards[]': string, operations: integer}
        worst: null | object
        worst.: {comparisons: integer, swaps: integer, writes: integer, cards: array,
          'cards[]': string, operations: integer}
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
POST /api/v1/poker/hand:
  operationId: poker_hand_create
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
        category: string
        category choices: [no_pair, one_pair, two_pair, three_of_a_kind, straight,
          flush, full_house, four_of_a_kind, straight_flush]
        description: string
        best_five: array
        best_five[]: string
        highest_card: string
POST /api/v1/poker/showdown:
  operationId: poker_showdown_create
  credentials: [none]
  requires: hands
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    hands: {is: [array], maxItems: 9, minItems: 2, each: {is: [array, string], each: {
          is: [string]}}}
    board: {is: [array, string], each: {is: [string]}}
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
POST /api/v1/poker/equity:
  operationId: poker_equity_create
  credentials: [none]
  requires: players
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    players: {is: [array], maxItems: 9, minItems: 2, each: {is: [array, string],
        each: {is: [string]}}}
    board: {is: [array, string], each: {is: [string]}}
    dead: {is: [array, string], each: {is: [string]}}
    breakdown: {is: [boolean], default: 'False'}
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
          margin: number
          combinations: integer
          breakdown: null | object
          breakdown.: {starting_hands: object, starting_hands.*: number, categories: object,
            categories.*: number, next_cards: object, next_cards.*: number, outs: array,
            'outs[]': string, split_outs: array, 'split_outs[]': string, leads: boolean,
            exact: boolean}
POST /api/v1/poker/range:
  operationId: poker_range_create
  credentials: [none]
  requires: range
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    range: {is: [string]}
  statuses: [200, 400, 413, 429, 503]
  200:
    application/json:
      body: object
      body.: {range: string, combinations: integer, percent: number, starting_hands: object,
        starting_hands.*: number}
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
  statuses: [201, 400, 401, 403, 404, 409, 413, 429, 503]
  201:
    application/json:
      body: object
      body.:
        id: string
        drill: string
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
          cases[].: {case: string, name: string, answered: integer, number_correct: integer,
            percent_correct: null | number, seconds_each: null | number}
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
        shipped: boolean
        shared: boolean
        revision: integer
        link: string
        created: string
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number}
        warnings: array
        warnings[]: string
POST /api/v1/trumps/packs/preview:
  operationId: trumps_packs_preview_create
  credentials: [playerid, cookieAuth]
  requires: ''
  body as: [json, x-www-form-urlencoded, form-data]
  body:
    name: {is: [string], maxLength: 80, minLength: 1}
    file: {is: [string]}
    text: {is: [string], minLength: 1}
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
        stats: array
        stats[]: object
        stats[].: {name: string, unit: absent | string, lower_wins: absent | boolean}
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number}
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
        shipped: boolean
        shared: boolean
        revision: integer
        link: string
        created: string
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number}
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
          values: {is: [array], maxItems: 12, each: {is: ['null', number]}}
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
        shipped: boolean
        shared: boolean
        revision: integer
        link: string
        created: string
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number}
DELETE /api/v1/trumps/packs/{pack_id}:
  operationId: trumps_packs_destroy
  credentials: [playerid, cookieAuth]
  requires: path pack_id
  header Idempotency-Key: {is: [string]}
  path pack_id: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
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
        shipped: boolean
        shared: boolean
        revision: integer
        link: string
        created: string
        cards: array
        cards[]: object
        cards[].: {name: string, values: array, 'values[]': null | number}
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
GET /api/v1/trumps/packs/{pack_id}/export:
  operationId: trumps_packs_export_retrieve
  credentials: [playerid, cookieAuth]
  requires: path pack_id
  path pack_id: {is: [string]}
  statuses: [200, 400, 401, 404, 409, 503]
  200:
    text/csv: {body: string}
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
        your_card.: {name: string, values: array, 'values[]': null | number}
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
            card.: {name: string, values: array, 'values[]': null | number}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rematch: null | string
        invite_url: string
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
        your_card.: {name: string, values: array, 'values[]': null | number}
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
            card.: {name: string, values: array, 'values[]': null | number}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rematch: null | string
        invite_url: string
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
        your_card.: {name: string, values: array, 'values[]': null | number}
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
            card.: {name: string, values: array, 'values[]': null | number}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rematch: null | string
        invite_url: string
POST /api/v1/trumps/matches/{match_id}/leave:
  operationId: trumps_matches_leave_create
  credentials: [playerid, cookieAuth]
  requires: path match_id
  header Idempotency-Key: {is: [string]}
  path match_id: {is: [string]}
  statuses: [204, 400, 401, 403, 404, 409, 413, 429, 503]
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
        your_card.: {name: string, values: array, 'values[]': null | number}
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
            card.: {name: string, values: array, 'values[]': null | number}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rematch: null | string
        invite_url: string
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
        your_card.: {name: string, values: array, 'values[]': null | number}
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
            card.: {name: string, values: array, 'values[]': null | number}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rematch: null | string
        invite_url: string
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
        your_card.: {name: string, values: array, 'values[]': null | number}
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
            card.: {name: string, values: array, 'values[]': null | number}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rematch: null | string
        invite_url: string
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
        your_card.: {name: string, values: array, 'values[]': null | number}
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
            card.: {name: string, values: array, 'values[]': null | number}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
        rematch: null | string
        invite_url: string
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
            card.: {name: string, values: array, 'values[]': null | number}
            value: null | number
          winner: integer | null
          pot: integer
          timed_out: boolean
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
        cards[].: {name: string, values: array, 'values[]': null | number}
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
