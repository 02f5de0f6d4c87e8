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
/account/guest/:
  methods: [POST]
/account/password/:
  POST fields: [current_password, password, username]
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
/card/:
  POST fields: [card, shared]
  gives: [text/html]
  methods: [GET, POST]
/classes/:
  POST fields: [name]
  gives: [text/html]
  methods: [GET, POST]
/classes/<uuid>/:
  methods: [GET]
/classes/<uuid>/code/close/:
  methods: [POST]
/classes/<uuid>/code/renew/:
  methods: [POST]
/classes/<uuid>/live/:
  POST fields: [activity, algorithms, questions, size, workout]
  gives: [text/html]
  methods: [GET, POST]
/classes/<uuid>/live/<uuid>/:
  gives: [text/html]
  methods: [GET]
/classes/<uuid>/live/<uuid>/advance/:
  POST fields: [step]
  methods: [POST]
/classes/<uuid>/live/<uuid>/finish/:
  methods: [POST]
/classes/<uuid>/live/play/:
  methods: [GET]
/classes/<uuid>/projector/:
  gives: [text/html]
  methods: [GET]
/classes/<uuid>/pupils/:
  POST fields: [layout, text]
  gives: [text/html]
  methods: [GET, POST]
/classes/<uuid>/pupils/<uuid>/:
  POST fields: [name]
  gives: [text/html]
  methods: [GET, POST]
/classes/<uuid>/pupils/<uuid>/card/:
  gives: [text/html]
  methods: [GET]
/classes/<uuid>/pupils/<uuid>/remove/:
  methods: [POST]
/classes/<uuid>/pupils/<uuid>/reset/:
  methods: [POST]
/classes/<uuid>/pupils/cards/:
  gives: [text/html]
  methods: [GET]
/classes/<uuid>/results/:
  gives: [text/html]
  methods: [GET]
/classes/<uuid>/results/export/:
  gives: [text/csv]
  methods: [GET]
/classes/<uuid>/settings/:
  POST fields: [name]
  gives: [text/html]
  methods: [GET, POST]
/classes/<uuid>/settings/delete/:
  POST fields: [sure]
  methods: [POST]
/classes/<uuid>/settings/teachers/:
  POST fields: [username]
  methods: [POST]
/classes/<uuid>/settings/teachers/<uuid>/remove/:
  methods: [POST]
/classes/<uuid>/work/:
  gives: [text/html]
  methods: [GET]
/classes/<uuid>/work/<uuid>/:
  gives: [text/html]
  methods: [GET]
/classes/<uuid>/work/<uuid>/<uuid>/:
  gives: [text/html]
  methods: [GET]
/classes/<uuid>/work/<uuid>/delete/:
  methods: [POST]
/classes/<uuid>/work/<uuid>/edit/:
  POST fields: [attempts_allowed, due, title]
  gives: [text/html]
  methods: [GET, POST]
/classes/<uuid>/work/<uuid>/try/:
  methods: [POST]
/classes/<uuid>/work/new/:
  POST fields: [algorithms, attempts_allowed, draft, due, questions, same_cards,
    size, title]
  gives: [text/html]
  methods: [GET, POST]
/classes/mine/:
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
  POST fields: [backwards, cards, cut, first, group_size, last, shuffle, size, stack,
    start]
  gives: [text/html]
  methods: [GET, POST]
/guess/drills/:
  gives: [text/html]
  methods: [GET]
/guess/drills/<uuid>/:
  POST fields: [answer, give_up, position]
  gives: [text/html]
  methods: [GET, POST]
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
  POST fields: [milliseconds]
  methods: [POST]
/guess/stacks/:
  gives: [text/html]
  methods: [GET]
/guess/stacks/<slug>/:
  POST fields: [backwards, cut, first, last, stack, start]
  gives: [text/html]
  methods: [GET, POST]
/guess/stacks/<slug>/anki/:
  gives: [application/octet-stream]
  methods: [GET]
/guess/stacks/<slug>/answers/:
  gives: [text/csv]
  methods: [GET]
/guess/stacks/<slug>/delete/:
  methods: [POST]
/guess/stacks/<slug>/drill/:
  GET fields: [backwards, cards, cut, first, kinds, last, practice]
  POST fields: [question, response, turn]
  gives: [text/html]
  methods: [GET, POST]
/guess/stacks/<slug>/edit/:
  POST fields: [file, name, sheet, text]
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
/guess/stacks/<slug>/pegs/:
  POST fields: [10C.word, 10D.word, 10H.word, 10S.word, 2C.word, 2D.word, 2H.word,
    2S.word, 3C.word, 3D.word, 3H.word, 3S.word, 4C.word, 4D.word, 4H.word, 4S.word,
    5C.word, 5D.word, 5H.word, 5S.word, 6C.word, 6D.word, 6H.word, 6S.word, 7C.word,
    7D.word, 7H.word, 7S.word, 8C.word, 8D.word, 8H.word, 8S.word, 9C.word, 9D.word,
    9H.word, 9S.word, AC.word, AD.word, AH.word, AS.word, JC.word, JD.word, JH.word,
    JS.word, KC.word, KD.word, KH.word, KS.word, QC.word, QD.word, QH.word, QS.word,
    file, import, sheet, text]
  gives: [text/html]
  methods: [GET, POST]
/guess/stacks/<slug>/practise/:
  methods: [POST]
/guess/stacks/<slug>/progress/:
  gives: [text/html]
  methods: [GET]
/guess/stacks/<slug>/workbench/:
  GET fields: [card, count, do, position, steps, times]
  gives: [text/html]
  methods: [GET, POST]
/guess/stacks/new/:
  POST fields: [file, name, sheet, text]
  gives: [text/html]
  methods: [GET, POST]
/join/:
  POST fields: [code, name, shared]
  gives: [text/html]
  methods: [GET, POST]
/manifest.webmanifest:
  gives: [application/manifest+json]
  methods: [GET]
/offline:
  GET fields: [backwards, cards, cut, first, kinds, last, practice]
  gives: [text/html]
  methods: [GET]
/poker/:
  GET fields: [cards, clear, go, seven, switch, to]
  gives: [text/html]
  methods: [GET]
/poker/deal/:
  methods: [GET]
/poker/equity/:
  GET fields: [add, bet, board, clear, dead, go, p1, p2, pot, switch]
  gives: [text/html]
  methods: [GET, POST]
/poker/pots/:
  GET fields: [add, board, c1, c2, c3, c4, clear, f1, f2, f3, f4, go, n1, n2, n3,
    n4, next, p1, p2, p3, p4, remove, switch, to, unit]
  gives: [text/html]
  methods: [GET]
/poker/ranges/:
  GET fields: [board, clear, dead, equity, go, keep, narrow, range]
  gives: [text/html]
  methods: [GET, POST]
/poker/ranges/saved/:
  POST fields: [name, next, range]
  gives: [text/html]
  methods: [GET, POST]
/poker/ranges/saved/<uuid>/:
  POST fields: [name, range]
  gives: [text/html]
  methods: [GET, POST]
/poker/ranges/saved/<uuid>/delete/:
  methods: [POST]
/poker/ranges/saved/<uuid>/study/:
  methods: [GET]
/poker/reviews/:
  POST fields: [example, file, text, ticket]
  gives: [text/html]
  methods: [GET, POST]
/poker/reviews/<uuid>/:
  gives: [text/html]
  methods: [GET]
/poker/reviews/<uuid>/delete/:
  methods: [POST]
/poker/reviews/<uuid>/export/:
  gives: [text/csv]
  methods: [GET]
/poker/reviews/<uuid>/hands/<int>/:
  gives: [text/html]
  methods: [GET]
/poker/reviews/<uuid>/history/:
  gives: [text/plain]
  methods: [GET]
/poker/reviews/progress:
  methods: [GET]
/poker/showdown/:
  GET fields: [add, board, clear, go, p1, p2, p3, remove, switch, to]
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
  POST fields: [case, drill, game]
  methods: [POST]
/ready:
  gives: [application/json]
  methods: [GET]
/service-worker.js:
  gives: [text/javascript]
  methods: [GET]
/sign-out/:
  methods: [POST]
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
/sort/predict/<uuid>/:
  POST fields: [answer, position]
  gives: [text/html]
  methods: [GET, POST]
/sort/race/:
  GET fields: [algorithm, cards, case_of, deal, order, size]
  gives: [text/html]
  methods: [GET]
/sort/stability/:
  GET fields: [algorithm, cards, deal, order, size]
  gives: [text/html]
  methods: [GET]
/sort/worksheet/:
  GET fields: [algorithm, cards, case_of, deal, order, size]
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
  methods: [GET, POST]
/trumps/hints/:
  methods: [POST]
/trumps/leaderboard/:
  gives: [text/html]
  methods: [GET]
/trumps/matches/:
  POST fields: [pack, rated, round_limit, seat_2, seat_3, seat_4, seat_5, seat_6,
    turn_seconds]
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
/trumps/matches/<uuid>/replay/:
  gives: [text/html]
  methods: [GET]
/trumps/matches/<uuid>/resign/:
  methods: [POST]
/trumps/matches/<uuid>/rounds/:
  gives: [text/html]
  methods: [GET]
/trumps/matches/<uuid>/start/:
  POST fields: [bot]
  methods: [POST]
/trumps/matches/open/:
  POST fields: [challenge, code, pack, rated, round_limit, turn_seconds]
  gives: [text/html]
  methods: [GET, POST]
/trumps/matches/pass-and-play/:
  POST fields: [bot_1, bot_2, bot_3, bot_4, name_1, name_2, name_3, name_4, name_5,
    name_6, pack, round_limit, turn_seconds]
  gives: [text/html]
  methods: [GET, POST]
/trumps/matches/pass-and-play/<uuid>/:
  gives: [text/html]
  methods: [GET]
/trumps/matches/pass-and-play/<uuid>/card/:
  POST fields: [version]
  methods: [POST]
/trumps/matches/pass-and-play/<uuid>/delete/:
  methods: [POST]
/trumps/matches/pass-and-play/<uuid>/drop-out/:
  POST fields: [seat]
  methods: [POST]
/trumps/matches/pass-and-play/<uuid>/moves/:
  methods: [POST]
/trumps/matches/pass-and-play/<uuid>/rematch/:
  methods: [POST]
/trumps/matches/pass-and-play/<uuid>/rounds/:
  gives: [text/html]
  methods: [GET]
/trumps/packs/:
  gives: [text/html]
  methods: [GET]
/trumps/packs/<uuid>/:
  gives: [text/html]
  methods: [GET]
/trumps/packs/<uuid>/cards/<int>/:
  POST fields: [basis, file, name, no_picture, note, remove, revision, value0, value1,
    x, y, zoom]
  gives: [text/html]
  methods: [GET, POST]
/trumps/packs/<uuid>/cards/new/:
  POST fields: [another, basis, file, name, no_picture, note, revision, value0, value1,
    x, y, zoom]
  gives: [text/html]
  methods: [GET, POST]
/trumps/packs/<uuid>/copy/:
  methods: [POST]
/trumps/packs/<uuid>/delete/:
  methods: [POST]
/trumps/packs/<uuid>/edit/:
  POST fields: [basis, name, number_style, revision, stat0-lower_wins, stat0-name,
    stat0-remove, stat0-unit, stat1-lower_wins, stat1-name, stat1-remove, stat1-unit,
    stat2-lower_wins, stat2-name, stat2-unit]
  gives: [text/html]
  methods: [GET, POST]
/trumps/packs/<uuid>/export/:
  gives: [text/csv]
  methods: [GET]
/trumps/packs/<uuid>/export/zip/:
  gives: [application/zip]
  methods: [GET]
/trumps/packs/<uuid>/pictures/:
  POST fields: [files]
  gives: [text/html]
  methods: [GET, POST]
/trumps/packs/<uuid>/print/:
  GET fields: [page, sides, size]
  gives: [text/html]
  methods: [GET]
/trumps/packs/<uuid>/share/:
  POST fields: [shared]
  methods: [POST]
/trumps/packs/new/:
  POST fields: [file, text]
  gives: [text/html]
  methods: [GET, POST]
/trumps/packs/new/<uuid>/:
  POST fields: [decimal, 'drop:row 2', 'drop:row 3', 'drop:row 4', 'drop:row 5',
    header_row, 'label:column B', 'label:column C', layout, 'lower:column B', 'lower:column
      C', name, name_column, note_column, number_style, read_as, save, 'stat:column
      B', 'stat:column C', transpose, 'unit:column B', 'unit:column C']
  gives: [text/html]
  methods: [GET, POST]
/trumps/packs/start/:
  POST fields: [name, stat0-lower_wins, stat0-name, stat0-unit, stat1-lower_wins,
    stat1-name, stat1-unit, stat10-lower_wins, stat10-name, stat10-unit, stat11-lower_wins,
    stat11-name, stat11-unit, stat2-lower_wins, stat2-name, stat2-unit, stat3-lower_wins,
    stat3-name, stat3-unit, stat4-lower_wins, stat4-name, stat4-unit, stat5-lower_wins,
    stat5-name, stat5-unit, stat6-lower_wins, stat6-name, stat6-unit, stat7-lower_wins,
    stat7-name, stat7-unit, stat8-lower_wins, stat8-name, stat8-unit, stat9-lower_wins,
    stat9-name, stat9-unit, ticket]
  gives: [text/html]
  methods: [GET, POST]
/trumps/start/:
  methods: [POST]
/trumps/store/:
  POST fields: [count, turn]
  gives: [text/html]
  methods: [GET, POST]
/trumps/tournaments/:
  POST fields: [deals, easy_bots, format, hard_bots, name, normal_bots, pack, return_game,
    round_limit, rounds, school_class, turn_seconds]
  gives: [text/html]
  methods: [GET, POST]
/trumps/tournaments/<uuid>/:
  gives: [text/html]
  methods: [GET, POST]
/trumps/tournaments/<uuid>/delete/:
  methods: [POST]
/trumps/tournaments/<uuid>/end/:
  methods: [POST]
/trumps/tournaments/<uuid>/export:
  gives: [text/csv]
  methods: [GET]
/trumps/tournaments/<uuid>/onward:
  methods: [GET]
/trumps/tournaments/<uuid>/projector/:
  gives: [text/html]
  methods: [GET]
/trumps/tournaments/<uuid>/start/:
  methods: [POST]
/trumps/tournaments/<uuid>/tables/<int>/:
  gives: [text/html]
  methods: [GET]
/trumps/tournaments/<uuid>/withdraw/:
  methods: [POST]
/trumps/tournaments/of-class/<uuid>:
  gives: [text/html]
  methods: [GET]
