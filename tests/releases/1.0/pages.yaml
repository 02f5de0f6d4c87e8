/:
  gives: [text/html]
  methods: [GET]
/account/:
  POST fields: [nickname]
  gives: [text/html]
  methods: [GET, POST]
/account/delete/:
  POST fields: [current_password, sure]
  gives: [text/html]
  methods: [GET, POST]
/account/details/:
  POST fields: [birthdate, current_password, email]
  gives: [text/html]
  methods: [GET, POST]
/account/password/:
  POST fields: [current_password, password]
  gives: [text/html]
  methods: [GET, POST]
/account/player-id/:
  POST fields: [current_password, replaces]
  gives: [text/html]
  methods: [GET, POST]
/account/reset/<uidb64>/<token>/:
  gives: [text/html]
  methods: [GET, POST]
/account/sign-in/:
  POST fields: [leave_guest, password, username]
  gives: [text/html]
  methods: [GET, POST]
/account/sign-in/player-id/:
  POST fields: [leave_guest, player_id]
  gives: [text/html]
  methods: [GET, POST]
/account/sign-out/:
  methods: [POST]
/account/sign-up/:
  POST fields: [birthdate, email, password, username]
  gives: [text/html]
  methods: [GET, POST]
/api/docs:
  gives: [text/html]
  methods: [GET]
/api/schema:
  gives: [application/vnd.oai.openapi]
  methods: [GET]
/docs/:
  gives: [text/html]
  methods: [GET]
/docs/<slug>/:
  gives: [text/html]
  methods: [GET]
/faces.svg:
  gives: [image/svg+xml]
  methods: [GET]
/guess/:
  POST fields: [cards, cut, first, last, shuffle, size, stack, start]
  gives: [text/html]
  methods: [GET, POST]
/guess/drills/:
  gives: [text/html]
  methods: [GET]
/guess/drills/answers/:
  gives: [text/csv]
  methods: [GET]
/guess/rounds/:
  gives: [text/html]
  methods: [GET]
/guess/rounds/<uuid>/:
  POST fields: [guess, position]
  gives: [text/html]
  methods: [GET, POST]
/guess/rounds/<uuid>/recall/:
  methods: [POST]
/guess/stacks/:
  gives: [text/html]
  methods: [GET]
/guess/stacks/<slug>/:
  gives: [text/html]
  methods: [GET]
/guess/stacks/<slug>/answers/:
  gives: [text/csv]
  methods: [GET]
/guess/stacks/<slug>/delete/:
  methods: [POST]
/guess/stacks/<slug>/drill/:
  GET fields: [cards, first, kinds, last, practice]
  POST fields: [question, response, turn]
  gives: [text/html]
  methods: [GET, POST]
/guess/stacks/<slug>/edit/:
  POST fields: [file, name, text]
  gives: [text/html]
  methods: [GET, POST]
/guess/stacks/<slug>/export/:
  gives: [text/csv]
  methods: [GET]
/guess/stacks/<slug>/forget/:
  methods: [POST]
/guess/stacks/<slug>/learn/:
  POST fields: [last]
  methods: [POST]
/guess/stacks/<slug>/practise/:
  methods: [POST]
/guess/stacks/<slug>/progress/:
  gives: [text/html]
  methods: [GET]
/guess/stacks/new/:
  POST fields: [file, name, text]
  gives: [text/html]
  methods: [GET, POST]
/poker/:
  GET fields: [cards]
  gives: [text/html]
  methods: [GET]
/poker/deal/:
  methods: [GET]
/poker/equity/:
  GET fields: [add, board, dead, p1, p2]
  gives: [text/html]
  methods: [GET]
/poker/showdown/:
  GET fields: [add, board, p1, p2, p3, remove]
  gives: [text/html]
  methods: [GET]
/poker/showdown/deal/:
  methods: [GET]
/poker/trainer/:
  gives: [text/html]
  methods: [GET]
/poker/trainer/<uuid>/:
  gives: [text/html]
  methods: [GET]
/poker/trainer/<uuid>/answer/:
  POST fields: [answer, position]
  methods: [POST]
/poker/trainer/<uuid>/next/:
  methods: [POST]
/poker/trainer/new/:
  POST fields: [case, drill]
  methods: [POST]
/ready:
  gives: [application/json]
  methods: [GET]
/sort/:
  GET fields: [algorithm, cards, deal, order, size]
  gives: [text/html]
  methods: [GET]
/sort/growth.csv:
  gives: [text/csv]
  methods: [GET]
/sort/growth/:
  GET fields: [algorithm, measure, size]
  gives: [text/html]
  methods: [GET]
/sort/predict/:
  GET fields: [algorithm, cards, deal, order, size]
  gives: [text/html]
  methods: [GET]
/sort/race/:
  GET fields: [algorithm, cards, deal, order, size]
  gives: [text/html]
  methods: [GET]
/sort/stability/:
  GET fields: [algorithm, cards, deal, order, size]
  gives: [text/html]
  methods: [GET]
/sort/worksheet/:
  GET fields: [algorithm, cards, deal, order, size]
  gives: [text/html]
  methods: [GET]
/trumps/:
  gives: [text/html]
  methods: [GET]
/trumps/battles/:
  gives: [text/html]
  methods: [GET]
/trumps/battles/<uuid>/:
  gives: [text/html]
  methods: [GET]
/trumps/battles/new/:
  POST fields: [field, turn]
  methods: [POST]
/trumps/deck/:
  gives: [text/html]
  methods: [GET]
/trumps/hints/:
  methods: [POST]
/trumps/leaderboard/:
  gives: [text/html]
  methods: [GET]
/trumps/matches/:
  POST fields: [pack, round_limit, seat_2, seat_3, seat_4, seat_5, seat_6, turn_seconds]
  gives: [text/html]
  methods: [GET, POST]
/trumps/matches/<uuid>/:
  gives: [text/html]
  methods: [GET]
/trumps/matches/<uuid>/join/:
  POST fields: [nickname]
  gives: [text/html]
  methods: [GET, POST]
/trumps/matches/<uuid>/leave/:
  methods: [POST]
/trumps/matches/<uuid>/moves/:
  POST fields: [round, stat]
  methods: [POST]
/trumps/matches/<uuid>/poll/:
  gives: [text/html]
  methods: [GET]
/trumps/matches/<uuid>/rematch/:
  methods: [POST]
/trumps/matches/<uuid>/resign/:
  methods: [POST]
/trumps/matches/<uuid>/rounds/:
  gives: [text/html]
  methods: [GET]
/trumps/matches/<uuid>/start/:
  POST fields: [bot]
  methods: [POST]
/trumps/packs/:
  gives: [text/html]
  methods: [GET]
/trumps/packs/<uuid>/:
  gives: [text/html]
  methods: [GET]
/trumps/packs/<uuid>/cards/<int>/:
  POST fields: [name, remove, revision, value0, value1]
  gives: [text/html]
  methods: [GET, POST]
/trumps/packs/<uuid>/cards/new/:
  POST fields: [name, revision, value0, value1]
  gives: [text/html]
  methods: [GET, POST]
/trumps/packs/<uuid>/copy/:
  methods: [POST]
/trumps/packs/<uuid>/delete/:
  methods: [POST]
/trumps/packs/<uuid>/edit/:
  POST fields: [name, revision, stat0-lower_wins, stat0-name, stat0-remove, stat0-unit,
    stat1-lower_wins, stat1-name, stat1-remove, stat1-unit, stat2-lower_wins, stat2-name,
    stat2-unit]
  gives: [text/html]
  methods: [GET, POST]
/trumps/packs/<uuid>/export/:
  gives: [text/csv]
  methods: [GET]
/trumps/packs/<uuid>/share/:
  POST fields: [shared]
  methods: [POST]
/trumps/packs/new/:
  POST fields: [file, text]
  gives: [text/html]
  methods: [GET, POST]
/trumps/packs/new/<uuid>/:
  POST fields: [decimal, header_row, 'label:column B', 'label:column C', layout,
    'lower:column B', 'lower:column C', name, name_column, save, 'stat:column B',
    'stat:column C', transpose, 'unit:column B', 'unit:column C']
  gives: [text/html]
  methods: [GET, POST]
/trumps/start/:
  methods: [POST]
/trumps/store/:
  POST fields: [count, turn]
  gives: [text/html]
  methods: [GET, POST]
