__all__:
  cardsite.cards: [FULL_DECK, Card, CardError, Rank, RepeatedCard, Suit, TooManyCards,
    deal, format_cards, parse_cards, refuse_repeats]
  cardsite.site.admin: [limits, players]
  cardsite.tables: [Table, Unreadable, decode, is_workbook, number_text, read_bytes,
    read_table, split_text, write_csv]
  game.admin: [drills, rounds, stacks]
  game.models: [drills, rounds, stacks]
  game.rules: [Deck, Guess, Round]
  game.rules.sorting: [ALGORITHMS, Algorithm, Order, Run, find_algorithm, run_sort]
  poker.admin: [trainer]
  poker.models: [trainer]
  poker.rules: [Category, EquityResult, PokerHand, Range, Showdown, calculate_equity,
    plan_equity, read_range, settle]
  poker.rules.equity: [EquityResult, calculate_equity, plan_equity]
  poker.rules.ranges: [GRID, Combo, Range, StartingHand, read_range, write_range]
  poker.rules.trainer: [CASES, DRILLS, Case, Deal, Drill, find_drill]
  trumps.admin: [battles, matches, packs]
  trumps.models: [battles, matches, packs]
  trumps.rules.importing: [Choices, Preview, warnings_for]
  trumps_client: [FIELDS, Battle, Card, Chance, Client, Leader, Match, Pack, PackCard,
    Player, Profile, Record, Round, Seat, Stat, TrumpsError, errors]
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
  cardsite.command.main: ()
  cardsite.refusals.Refusal:
    call: (message, field=None)
    attributes: [code, headers, retry_after, status]
    caught as: [ValueError, Exception]
  cardsite.site.admin.limits: module
  cardsite.site.admin.players: module
  cardsite.tables.Table:
    call: (rows, separator='', sheet='')
    attributes: [rows, separator, sheet]
  cardsite.tables.Unreadable:
    call: (message, field=None)
    attributes: [code, headers, retry_after, status]
    caught as: [Refusal, ValueError, Exception]
  cardsite.tables.decode: (data)
  cardsite.tables.is_workbook: (data)
  cardsite.tables.number_text: (number)
  cardsite.tables.read_bytes: (file)
  cardsite.tables.read_table: (data)
  cardsite.tables.split_text: (text)
  cardsite.tables.write_csv: (rows)
  cardsite.wsgi.application: (environ, start_response)
  game.admin.drills: module
  game.admin.rounds: module
  game.admin.stacks: module
  game.models.drills: module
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
    call: (*, name, sort, idea, pseudocode, one_pass, stable, complexity, best=...,
      worst=..., marker='', piles=(), tree=False)
    attributes: [best, complexity, idea, marker, name, one_pass, piles, pseudocode,
      sort, stable, title, tree, worst]
  game.rules.sorting.Order:
    members: [CARD, RANK]
    methods:
      key: (card)
  game.rules.sorting.Run:
    call: (algorithm, order, start, origins, comparisons, swaps, writes, steps)
    attributes: [algorithm, cards, comparisons, kept_order, operations, order, origins,
      start, steps, swaps, writes]
  game.rules.sorting.algorithm.Algorithm:
    call: (*, name, sort, idea, pseudocode, one_pass, stable, complexity, best=...,
      worst=..., marker='', piles=(), tree=False)
    attributes: [best, complexity, idea, marker, name, one_pass, piles, pseudocode,
      sort, stable, title, tree, worst]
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
  poker.admin.trainer: module
  poker.models.trainer: module
  poker.rules.Category:
    members: [NO_PAIR, ONE_PAIR, TWO_PAIR, THREE_OF_A_KIND, STRAIGHT, FLUSH, FULL_HOUSE,
      FOUR_OF_A_KIND, STRAIGHT_FLUSH]
  poker.rules.EquityResult:
    call: (exact, total, players)
    attributes: [exact, players, total]
  poker.rules.PokerHand:
    call: (cards)
    attributes: [best_five, cards, category, description, highest_card, is_flush,
      is_four_of_a_kind, is_full_house, is_no_pair, is_one_pair, is_straight, is_straight_flush,
      is_three_of_a_kind, is_two_pair, strength]
    methods:
      __lt__: ()
      best_of: (cards)
  poker.rules.Range:
    call: (weights)
    attributes: [grid, known_cards, percent, weights]
    methods:
      __len__: ()
      without: (cards)
  poker.rules.Showdown:
    call: (board, held, hands)
    attributes: [board, board_plays, explanation, hands, held, is_over, reasons,
      verdict, winners]
  poker.rules.calculate_equity: (players, board='', dead='', *, breakdown=False,
    rng=None)
  poker.rules.equity.EquityResult:
    call: (exact, total, players)
    attributes: [exact, players, total]
  poker.rules.equity.calculate_equity: (players, board='', dead='', *, breakdown=False,
    rng=None)
  poker.rules.equity.plan_equity: (players, board='', dead='', *, breakdown=False)
  poker.rules.plan_equity: (players, board='', dead='', *, breakdown=False)
  poker.rules.ranges.Combo: value
  poker.rules.ranges.GRID: value
  poker.rules.ranges.Range:
    call: (weights)
    attributes: [grid, known_cards, percent, weights]
    methods:
      __len__: ()
      without: (cards)
  poker.rules.ranges.StartingHand:
    call: (high, low, suffix)
    attributes: [combos, high, low, name, suffix]
  poker.rules.ranges.read_range: (text)
  poker.rules.ranges.write_range: (hands)
  poker.rules.read_range: (text)
  poker.rules.settle: (hands, board='')
  poker.rules.trainer.CASES: [wheel, wrap, three_pairs, two_threes, four_flush, straight_and_flush,
    board_plays, kicker_plays, kicker_idle, counterfeit, race, dominated, overpair,
    flush_draw, straight_draw, double_draw, counterfeit_risk, likely_split, ordinary]
  poker.rules.trainer.Case:
    call: (code, name, lesson, patterns, fits=...)
    attributes: [code, lesson, name, patterns]
    methods:
      deal: (rng)
      fits: (deal)
  poker.rules.trainer.DRILLS: [hand, winner, equity]
  poker.rules.trainer.Deal:
    call: (hands, board)
    attributes: [board, hands, is_legal, showdown]
  poker.rules.trainer.Drill:
    call: ()
    attributes: [cases, code, emblem, name, prompt, summary]
    methods:
      choices: (deal)
      deal: (case, rng)
      mark: (deal, response)
      next_case: (only, asked, rng)
  poker.rules.trainer.find_drill: (code, case='')
  trumps.admin.battles: module
  trumps.admin.matches: module
  trumps.admin.packs: module
  trumps.models.battles: module
  trumps.models.matches: module
  trumps.models.packs: module
  trumps.rules.bots.BOTS: [easy, normal, hard]
  trumps.rules.bots.Sight:
    call: (pack, card, rivals, unseen)
    attributes: [card, pack, playable, rivals, unseen]
    methods:
      chance: (stat, cards)
  trumps.rules.importing.Choices:
    call: (name_column='', stats=None, lower_wins=None, decimal='', transpose=None,
      header_row=None, labels=..., units=..., cells=...)
    attributes: [cells, decimal, header_row, labels, lower_wins, name_column, stats,
      transpose, units]
  trumps.rules.importing.Preview:
    call: (table, choices)
    attributes: [doubts, entries, question, readings, unsettled]
    methods:
      draft: (name)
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
      register: (username, birthdate, email)
      resume: (player_id)
  trumps_client.FIELDS: [strength, skill, size, popularity]
  trumps_client.Leader:
    call: (wins, losses, draws, streak, best_streak, rank, username, guest)
    attributes: [best_streak, draws, guest, losses, rank, streak, username, wins]
  trumps_client.Match:
    call: (id, status, pack_name, stats, round, round_limit, turn_seconds, picker,
      your_seat, your_turn, your_card, outcome, pot, seats, recent_rounds, rematch,
      invite_url)
    attributes: [id, invite_url, outcome, pack_name, picker, pot, recent_rounds,
      rematch, round, round_limit, seats, stats, status, turn_seconds, your_card,
      your_seat, your_turn]
    methods:
      from_json: (data)
  trumps_client.Pack:
    call: (name, stats, cards, id, shared, link, revision, warnings)
    attributes: [cards, id, link, name, revision, shared, stats, warnings]
    methods:
      from_json: (data)
  trumps_client.PackCard:
    call: (name, stats)
    attributes: [name, stats]
    methods:
      from_json: (data, stats)
      to_json: (stats)
  trumps_client.Player:
    call: (connection, player_id)
    attributes: [matches, packs, player_id]
    methods:
      battle: (field)
      battles: ()
      buy_card: ()
      buy_cards: (count)
      cards: ()
      chances: ()
      next_card: ()
      profile: ()
      records: ()
  trumps_client.Profile:
    call: (username, birthdate, email)
    attributes: [birthdate, email, username]
    methods:
      from_json: (data)
  trumps_client.Record:
    call: (wins, losses, draws, streak, best_streak)
    attributes: [best_streak, draws, losses, streak, wins]
  trumps_client.Round:
    call: (number, picker, stat, cards, winner, pot, timed_out)
    attributes: [cards, number, picker, pot, stat, timed_out, winner]
    methods:
      from_json: (data, stats)
  trumps_client.Seat:
    call: (name, kind, cards, outcome, resigned)
    attributes: [cards, kind, name, outcome, resigned]
  trumps_client.Stat:
    call: (name, unit='', lower_wins=False)
    attributes: [lower_wins, name, unit]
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
    attributes: [breakdown, combinations, equity, margin, ties, wins]
  plan_equity(['AhKh', 'QsQd'], '2c 3c 4d 9s'):
    attributes: [count, exact, order, players, seconds]
    methods:
      run: (rng=None)
  Client().resume('id'):
    attributes: [matches, packs, player_id]
    methods:
      battle: (field)
      battles: ()
      buy_card: ()
      buy_cards: (count)
      cards: ()
      chances: ()
      next_card: ()
      profile: ()
      records: ()
  Client().resume('id').matches:
    methods:
      __iter__: ()
      create: (pack, bots=(), **settings)
      get: (match)
      join: (invitation)
      leave: (match)
      move: (match, stat)
      pack: (match)
      play: (match, choose)
      rematch: (match)
      resign: (match)
      rounds: (match)
      start: (match, bot=None)
      wait: (match, timeout=...)
  Client().resume('id').packs:
    methods:
      __iter__: ()
      balance: (pack)
      copy: (pack)
      delete: (pack)
      export: (pack)
      get: (pack)
      named: (name)
      save: (pack)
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
  Records:
    attributes: [battles, matches]
    methods:
      from_json: (data)
