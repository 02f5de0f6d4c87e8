__all__:
  cardsite.cards: [FULL_DECK, Card, CardError, Rank, RepeatedCard, Suit, TooManyCards,
    deal, format_cards, parse_cards, refuse_repeats]
  cardsite.classes.admin: [live, roster, work]
  cardsite.classes.models: [live, roster, work]
  cardsite.site.admin: [limits, players]
  cardsite.tables: [Table, Text, Unreadable, decode, is_workbook, number_text, read_bytes,
    read_table, read_text, split_text, write_csv]
  game.admin: [drills, quizzes, rounds, stacks]
  game.models: [drills, quizzes, rounds, stacks]
  game.rules: [Deck, Guess, Round]
  game.rules.sorting: [ALGORITHMS, Algorithm, Order, Run, find_algorithm, run_sort]
  game.rules.sorting.table: [Line, Table]
  poker.admin: [ranges, reviews, trainer]
  poker.models: [ranges, reviews, trainer]
  poker.rules: [GAMES, Category, EquityResult, Game, Payout, PokerHand, Range, Showdown,
    break_down, calculate_equity, find_game, known_equities, pay_out, plan_equity,
    read_hand, read_range, settle]
  poker.rules.equity: [EquityResult, calculate_equity, known_equities, plan_equity]
  poker.rules.ranges: [GRID, BoardBreakdown, Combo, Range, StartingHand, break_down,
    read_range, write_range]
  poker.rules.trainer: [CASES, DRILLS, Case, Deal, Drill, find_drill]
  trumps.admin: [battles, matches, packs, pictures, ratings, tournaments]
  trumps.models: [battles, invitations, matches, packs, pictures, ratings, rounds,
    tournaments]
  trumps.rules.importing: [Choices, Preview, warnings_for]
  trumps_client: [FIELDS, Battle, Card, Chance, Client, Leader, Match, Pack, PackCard,
    Player, Profile, Rating, Record, Round, Score, Seat, Stat, Tournament, TrumpsError,
    errors]
names:
  cardsite.cards.Card:
    call: (value, suit)
    attributes: [code, index, rank, suit, value]
    methods:
      __lt__: ()
      has_same_rank: (other)
      has_same_suit: (other)
      parse: (text)
  cardsite.cards.CardError:
    call: (message, field=None)
    attributes: [code, headers, retry_after, status]
    caught as: [Refusal, ValueError, Exception]
  cardsite.cards.FULL_DECK: value
  cardsite.cards.Rank:
    members: [TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN,
      KING, ACE]
    methods:
      parse: (text)
  cardsite.cards.RepeatedCard:
    call: (message, field=None)
    attributes: [code, headers, retry_after, status]
    caught as: [Refusal, ValueError, Exception]
  cardsite.cards.Suit:
    members: [CLUBS, DIAMONDS, HEARTS, SPADES]
    methods:
      parse: (text)
  cardsite.cards.TooManyCards:
    call: (message, field=None)
    attributes: [code, headers, retry_after, status]
    caught as: [Refusal, ValueError, Exception]
  cardsite.cards.deal: (count, rng)
  cardsite.cards.format_cards: (cards)
  cardsite.cards.parse_cards: (text, limit=None)
  cardsite.cards.refuse_repeats: (cards)
  cardsite.classes.admin.live: module
  cardsite.classes.admin.roster: module
  cardsite.classes.admin.work: module
  cardsite.classes.models.live: module
  cardsite.classes.models.roster: module
  cardsite.classes.models.work: module
  cardsite.command.main: ()
  cardsite.refusals.Refusal:
    call: (message, field=None)
    attributes: [code, headers, retry_after, status]
    caught as: [ValueError, Exception]
  cardsite.site.admin.limits: module
  cardsite.site.admin.players: module
  cardsite.tables.Table:
    call: (rows, separator='', sheet='', sheets=(), encoding='', unsaved_formula='',
      is_export=False)
    attributes: [encoding, is_export, rows, separator, sheet, sheets, unsaved_formula,
      warnings]
  cardsite.tables.Text:
    call: (text, encoding='')
    attributes: [encoding, text, warnings]
  cardsite.tables.Unreadable:
    call: (message, field=None)
    attributes: [code, headers, retry_after, status]
    caught as: [Refusal, ValueError, Exception]
  cardsite.tables.decode: (data)
  cardsite.tables.is_workbook: (data)
  cardsite.tables.number_text: (number)
  cardsite.tables.read_bytes: (file)
  cardsite.tables.read_table: (data, sheet='', separator='')
  cardsite.tables.read_text: (data)
  cardsite.tables.split_text: (text, separator='')
  cardsite.tables.write_csv: (rows)
  cardsite.wsgi.application: (environ, start_response)
  game.admin.drills: module
  game.admin.quizzes: module
  game.admin.rounds: module
  game.admin.stacks: module
  game.models.drills: module
  game.models.quizzes: module
  game.models.rounds: module
  game.models.stacks: module
  game.rules.Deck:
    call: (cards)
    attributes: [count]
    methods:
      merge_sort: ()
      sort: ()
  game.rules.Guess:
    call: (response, card)
    attributes: [correct, feedback]
  game.rules.Round:
    call: (deck)
    attributes: [current_card, number_correct, percent_correct, remaining]
    methods:
      record_guess: (response)
  game.rules.sorting.ALGORITHMS: [insertion, selection, bubble, merge, quick, heap,
    radix]
  game.rules.sorting.Algorithm:
    call: (*, name, sort, idea, pseudocode, task='', one_pass='', stable, complexity,
      best=..., worst=..., marker='', piles=(), tree=False)
    attributes: [best, complexity, idea, marker, name, one_pass, piles, pseudocode,
      sort, stable, task, title, tree, worst]
  game.rules.sorting.Order:
    members: [CARD, RANK]
    methods:
      key: (card)
  game.rules.sorting.Run:
    call: (algorithm, order, start, origins, comparisons, swaps, writes, steps)
    attributes: [algorithm, cards, comparisons, kept_order, operations, order, origins,
      start, steps, swaps, writes]
  game.rules.sorting.algorithm.Algorithm:
    call: (*, name, sort, idea, pseudocode, task='', one_pass='', stable, complexity,
      best=..., worst=..., marker='', piles=(), tree=False)
    attributes: [best, complexity, idea, marker, name, one_pass, piles, pseudocode,
      sort, stable, task, title, tree, worst]
  game.rules.sorting.algorithm.Complexity:
    call: (best, average, worst, space)
    attributes: [average, best, space, worst]
  game.rules.sorting.algorithms.NAMES: [insertion, selection, bubble, merge, quick,
    heap, radix]
  game.rules.sorting.find_algorithm: (name)
  game.rules.sorting.run_sort: (algorithm_name, cards, *, steps=False, order='card')
  game.rules.sorting.table.Line:
    call: (code, says='', otherwise='')
    attributes: [code, otherwise, says]
    methods:
      as_comparison: ()
  game.rules.sorting.table.Table:
    call: (cards, order)
    methods:
      __getitem__: ()
      __len__: ()
      begin_pass: (low, high)
      cut: (low, middle, high, line)
      deal: (place, pile, line)
      divide: (place)
      higher: (one, other, line)
      mark: (place, line)
      remark: (line, sentence, *places)
      settle: (place)
      split: (low, middle, high, line)
      swap: (one, other, line)
      write: (place, pile, line)
  poker.admin.ranges: module
  poker.admin.reviews: module
  poker.admin.trainer: module
  poker.models.ranges: module
  poker.models.reviews: module
  poker.models.trainer: module
  poker.rules.Category:
    members: [NO_PAIR, ONE_PAIR, TWO_PAIR, THREE_OF_A_KIND, STRAIGHT, FLUSH, FULL_HOUSE,
      FOUR_OF_A_KIND, STRAIGHT_FLUSH]
  poker.rules.EquityResult:
    call: (exact, total, players)
    attributes: [exact, players, total]
  poker.rules.GAMES: [holdem, omaha, omaha_hilo, short_deck, short_deck_trips]
  poker.rules.Game:
    call: (code, name, summary, deck=..., ranking=..., has_low=False)
    attributes: [code, deck, has_low, hole_cards_played, hole_sizes, most_players,
      name, notation, ranking, removed_cards, summary]
    methods:
      best_hand: (held, board)
      best_low: (held, board)
      check_board: (board)
      check_held: (held, board)
      fives: (held, board)
      hand_shown: (held, board)
      read_board: (cards)
      read_cards: (cards)
  poker.rules.Payout:
    call: (pots, returned)
    attributes: [payouts, pots, returned]
  poker.rules.PokerHand:
    call: (cards, ranking=...)
    attributes: [best_five, cards, category, description, highest_card, is_flush,
      is_four_of_a_kind, is_full_house, is_no_pair, is_one_pair, is_straight, is_straight_flush,
      is_three_of_a_kind, is_two_pair, strength]
    methods:
      __lt__: ()
      best_of: (cards)
  poker.rules.Range:
    call: (weights, notes=())
    attributes: [grid, is_weighted, known_cards, notes, percent, uneven, weights]
    methods:
      __len__: ()
      one_weight: (hand)
      percent_in: (game)
      without: (cards)
  poker.rules.Showdown:
    call: (board, held, hands, game=..., folded=..., names=(), chips=())
    attributes: [best, best_low, board, board_plays, chips, explanation, folded,
      game, hands, held, is_over, live, lows, names, payout, payouts, pots, quartered,
      reasons, ruling, shown, verdict, winners]
    methods:
      among: (seats)
      barred_hand: (seat)
      counterfeited_low: (seat)
      counterfeited_rank: (seat)
      explain: (pot)
      of: (held, board, game=..., folded=())
      winners_among: (seats)
  poker.rules.break_down: (hands, board, dead='')
  poker.rules.calculate_equity: (players, board='', dead='', *, game='holdem', breakdown=False,
    rng=None)
  poker.rules.equity.EquityResult:
    call: (exact, total, players)
    attributes: [exact, players, total]
  poker.rules.equity.calculate_equity: (players, board='', dead='', *, game='holdem',
    breakdown=False, rng=None)
  poker.rules.equity.known_equities: (hands, board=(), dead=(), *, game='holdem')
  poker.rules.equity.plan_equity: (players, board='', dead='', *, game='holdem',
    breakdown=False)
  poker.rules.find_game: (game)
  poker.rules.known_equities: (hands, board=(), dead=(), *, game='holdem')
  poker.rules.pay_out: (chips, folded, boards, dead_money=0)
  poker.rules.plan_equity: (players, board='', dead='', *, game='holdem', breakdown=False)
  poker.rules.ranges.BoardBreakdown:
    call: (hands, lines)
    attributes: [combinations, draws, hands, lines, made]
    methods:
      narrowed: (keep)
  poker.rules.ranges.Combo: value
  poker.rules.ranges.GRID: value
  poker.rules.ranges.Range:
    call: (weights, notes=())
    attributes: [grid, is_weighted, known_cards, notes, percent, uneven, weights]
    methods:
      __len__: ()
      one_weight: (hand)
      percent_in: (game)
      without: (cards)
  poker.rules.ranges.StartingHand:
    call: (high, low, suffix)
    attributes: [combos, high, is_pair, low, name, suffix]
  poker.rules.ranges.break_down: (hands, board, dead='')
  poker.rules.ranges.read_range: (text, game=...)
  poker.rules.ranges.write_range: (hands)
  poker.rules.read_hand: (cards, board='', *, game='holdem')
  poker.rules.read_range: (text, game=...)
  poker.rules.settle: (hands, board='', *, game='holdem', names=(), chips=(), folded=())
  poker.rules.trainer.CASES: [wheel, wrap, three_pairs, two_threes, four_flush, straight_and_flush,
    board_plays, ordinary, two_hole_cards, omaha_four_flush, omaha_ordinary, short_straight,
    short_ordinary, kicker_plays, kicker_idle, counterfeit, short_order, race, dominated,
    overpair, flush_draw, straight_draw, double_draw, counterfeit_risk, likely_split,
    counterfeit_low, quartered, no_low, hilo_ordinary]
  poker.rules.trainer.Case:
    call: (code, name, lesson, patterns, fits=..., game=...)
    attributes: [code, game, lesson, name, patterns]
    methods:
      deal: (rng)
      fits: (deal)
  poker.rules.trainer.DRILLS: [hand, winner, equity, share]
  poker.rules.trainer.Deal:
    call: (hands, board, game=...)
    attributes: [board, game, hands, is_legal, showdown]
  poker.rules.trainer.Drill:
    call: ()
    attributes: [aliases, cases, code, emblem, games, name, prompt, prompts, summary]
    methods:
      choices: (deal)
      deal: (case, rng)
      mark: (deal, response)
      mistake: (deal, response, solution)
      next_case: (only, asked, rng, game='')
  poker.rules.trainer.find_drill: (code, case='', game='')
  trumps.admin.battles: module
  trumps.admin.matches: module
  trumps.admin.packs: module
  trumps.admin.pictures: module
  trumps.admin.ratings: module
  trumps.admin.tournaments: module
  trumps.models.battles: module
  trumps.models.invitations: module
  trumps.models.matches: module
  trumps.models.packs: module
  trumps.models.pictures: module
  trumps.models.ratings: module
  trumps.models.rounds: module
  trumps.models.tournaments: module
  trumps.rules.bots.BOTS: [easy, normal, hard]
  trumps.rules.bots.Sight:
    call: (pack, card, rivals, unseen)
    attributes: [card, pack, playable, rivals, unseen]
    methods:
      chance: (stat, cards)
      chances: (cards)
  trumps.rules.importing.Choices:
    call: (name_column='', stats=None, lower_wins=None, decimal='', transpose=None,
      header_row=None, labels=..., units=..., cells=..., note_column=None, drop=(),
      keep=(), date_order='', number_style=None, can_ask=False)
    attributes: [can_ask, cells, date_order, decimal, drop, header_row, keep, labels,
      lower_wins, name_column, note_column, number_style, stats, transpose, units]
  trumps.rules.importing.Preview:
    call: (table, choices)
    attributes: [ambiguity, doubts, entries, number_style, question, readings, unsettled]
    methods:
      draft: (name)
      is_dropped: (line)
      may_be_total: (name)
      pack: (name)
  trumps.rules.importing.warnings_for: (preview)
  trumps_client.Battle:
    call: (field, outcome, card, opponent_card)
    attributes: [card, field, opponent_card, outcome]
    methods:
      from_json: (data)
  trumps_client.Card:
    call: (id, name, strength, skill, size, popularity)
    attributes: [id, name, popularity, size, skill, stats, strength]
    methods:
      from_json: (data)
  trumps_client.Chance:
    call: (field, win, draw, loss)
    attributes: [draw, field, loss, win]
    methods:
      from_json: (data)
  trumps_client.Client:
    call: (url='http://localhost:4000', *, timeout=10, retries=4, backoff=0.25)
    methods:
      __enter__: ()
      __exit__: ()
      close: ()
      leaderboards: ()
      ping: ()
      ratings: ()
      register: (username, birthdate, email)
      resume: (player_id)
  trumps_client.FIELDS: [strength, skill, size, popularity]
  trumps_client.Leader:
    call: (wins, losses, draws, streak, best_streak, rank, username, guest)
    attributes: [best_streak, draws, guest, losses, rank, streak, username, wins]
  trumps_client.Match:
    call: (id, status, pack_name, stats, round, round_limit, turn_seconds, picker,
      your_seat, your_turn, your_card, outcome, pot, seats, recent_rounds, rematch,
      invite_url, rated=False, why_unrated=None, join_code=None, pack=None)
    attributes: [id, invite_url, join_code, outcome, pack, pack_name, picker, pot,
      rated, recent_rounds, rematch, round, round_limit, seats, stats, status, turn_seconds,
      why_unrated, your_card, your_seat, your_turn]
    methods:
      from_json: (data)
  trumps_client.Pack:
    call: (name, stats, cards, id, shared, link, revision, warnings)
    attributes: [cards, id, link, name, revision, shared, stats, warnings]
    methods:
      from_json: (data)
  trumps_client.PackCard:
    call: (name, stats, note=None, picture=None, shown=...)
    attributes: [name, note, picture, shown, stats]
    methods:
      from_json: (data, stats)
      to_json: (stats)
  trumps_client.Player:
    call: (connection, player_id)
    attributes: [arena, matches, packs, player_id, tournaments, turns]
    methods:
      battle: (field)
      battles: ()
      buy_card: ()
      buy_cards: (count)
      cards: ()
      chances: ()
      next_card: ()
      profile: ()
      rated_games: ()
      records: ()
  trumps_client.Profile:
    call: (username, birthdate, email)
    attributes: [birthdate, email, username]
    methods:
      from_json: (data)
  trumps_client.Rating:
    call: (value, deviation, games, provisional, program)
    attributes: [deviation, games, program, provisional, value]
  trumps_client.Record:
    call: (wins, losses, draws, streak, best_streak)
    attributes: [best_streak, draws, losses, streak, wins]
  trumps_client.Round:
    call: (number, picker, stat, cards, winner, pot, timed_out)
    attributes: [cards, number, picker, pot, stat, timed_out, winner]
    methods:
      from_json: (data, stats)
  trumps_client.Score:
    call: (deals)
    attributes: [by_deal, deals, margin, share]
    methods:
      count: (outcome)
  trumps_client.Seat:
    call: (name, kind, cards, outcome, resigned)
    attributes: [cards, kind, name, outcome, resigned]
  trumps_client.Stat:
    call: (name, unit='', lower_wins=False)
    attributes: [lower_wins, name, unit]
  trumps_client.Tournament:
    call: (id, name, status, format, pack_name, round, rounds, standings, your_entrant,
      your_match, invite_url)
    attributes: [format, id, invite_url, name, pack_name, round, rounds, standings,
      status, you, your_entrant, your_match]
    methods:
      from_json: (data)
  trumps_client.TrumpsError:
    caught as: [Exception]
  trumps_client.errors: module
  trumps_client.errors.ConnectionFailed:
    caught as: [TrumpsError, Exception]
  trumps_client.errors.DeckEmpty:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [NotNow, Refused, TrumpsError, Exception]
  trumps_client.errors.DeckFull:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [NotNow, Refused, TrumpsError, Exception]
  trumps_client.errors.InvalidBirthdate:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [InvalidInput, Refused, TrumpsError, Exception]
  trumps_client.errors.InvalidEmail:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [InvalidInput, Refused, TrumpsError, Exception]
  trumps_client.errors.InvalidField:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [InvalidInput, Refused, TrumpsError, Exception]
  trumps_client.errors.InvalidInput:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [Refused, TrumpsError, Exception]
  trumps_client.errors.InvalidUsername:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [InvalidInput, Refused, TrumpsError, Exception]
  trumps_client.errors.KeyReused:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [NotNow, Refused, TrumpsError, Exception]
  trumps_client.errors.NotFound:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [Refused, TrumpsError, Exception]
  trumps_client.errors.NotNow:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [Refused, TrumpsError, Exception]
  trumps_client.errors.Refused:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [TrumpsError, Exception]
  trumps_client.errors.ServerDown:
    caught as: [ConnectionFailed, TrumpsError, Exception]
  trumps_client.errors.SignUpClosed:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [Refused, TrumpsError, Exception]
  trumps_client.errors.TooLarge:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [Refused, TrumpsError, Exception]
  trumps_client.errors.TooMany:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [Refused, TrumpsError, Exception]
  trumps_client.errors.TrumpsError:
    caught as: [Exception]
  trumps_client.errors.Unavailable:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [Refused, TrumpsError, Exception]
  trumps_client.errors.UnknownPlayer:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [Refused, TrumpsError, Exception]
  trumps_client.errors.UnreadableBody:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [InvalidInput, Refused, TrumpsError, Exception]
  trumps_client.errors.UsernameTaken:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [InvalidInput, Refused, TrumpsError, Exception]
  trumps_client.errors.WrongMethod:
    call: (message, status=400, code=None, errors=None, retry_after=None)
    caught as: [Refused, TrumpsError, Exception]
objects:
  Card('A', 'S'):
    attributes: [code, index, rank, suit, value]
    methods:
      __lt__: ()
      has_same_rank: (other)
      has_same_suit: (other)
      parse: (text)
  Deck(parse_cards('3H')):
    attributes: [cards, count]
    methods:
      merge_sort: ()
      sort: ()
  Round(Deck(parse_cards('3H'))):
    attributes: [current_card, deck, guesses, number_correct, percent_correct, remaining]
    methods:
      record_guess: (response)
  Round(Deck(parse_cards('3H'))).record_guess('3H'):
    attributes: [card, correct, feedback, named, response]
  PokerHand.best_of(parse_cards('2S 3S 2H 3H 3D')):
    attributes: [best_five, cards, category, description, highest_card, is_flush,
      is_four_of_a_kind, is_full_house, is_no_pair, is_one_pair, is_straight, is_straight_flush,
      is_three_of_a_kind, is_two_pair, strength]
    methods:
      __lt__: ()
      best_of: (cards)
  calculate_equity(['AhKh', 'QsQd'], '2c 3c 4d 9s').players[0]:
    attributes: [breakdown, combinations, equity, high, low, margin, notes, scoops,
      tie_rate, ties, win_rate, wins]
  plan_equity(['AhKh', 'QsQd'], '2c 3c 4d 9s'):
    attributes: [count, exact, order, players, sampler, seconds]
    methods:
      run: (rng=None)
  Client().resume('id'):
    attributes: [arena, matches, packs, player_id, tournaments, turns]
    methods:
      battle: (field)
      battles: ()
      buy_card: ()
      buy_cards: (count)
      cards: ()
      chances: ()
      next_card: ()
      profile: ()
      rated_games: ()
      records: ()
  Client().resume('id').matches:
    methods:
      __iter__: ()
      challenges: ()
      create: (pack, bots=(), **settings)
      decline: (challenge)
      get: (match)
      join: (invitation)
      leave: (match)
      move: (match, stat)
      open_tables: ()
      pack: (match)
      play: (match, choose)
      rematch: (match)
      resign: (match)
      rounds: (match)
      start: (match, bot=None)
      wait: (match, timeout=...)
      with_code: (code)
  Client().resume('id').packs:
    methods:
      __iter__: ()
      balance: (pack)
      copy: (pack)
      delete: (pack)
      export: (pack)
      export_zip: (pack)
      get: (pack)
      named: (name)
      remove_picture: (pack, index)
      save: (pack)
      set_picture: (pack, index, file, **crop)
      share: (pack, shared=True)
      upload: (file, **corrections)
  trumps_client.errors.Refused('No.'):
    attributes: [code, errors, retry_after, status]
client results:
  CardBalance:
    attributes: [best_stat, cannot_lose, cannot_win, chance, name]
  Leaderboards:
    attributes: [battles, matches]
    methods:
      from_json: (data)
  MatchSummary:
    attributes: [id, outcome, pack_name, players, status, your_turn]
  PackContents:
    attributes: [cards, name, stats]
    methods:
      from_json: (data)
  PackSummary:
    attributes: [id, name, shipped, size]
  RatedGame:
    attributes: [change, deviation, match, number, outcome, value]
  RatedLeader:
    attributes: [deviation, games, guest, program, provisional, rank, username, value]
  RatingLists:
    attributes: [people, programs]
    methods:
      from_json: (data)
  Records:
    attributes: [battles, matches, rating]
    methods:
      from_json: (data)
  WaitingTable:
    attributes: [first_pick_by_lot, id, open_seats, pack_name, players, round_limit,
      turn_seconds]
