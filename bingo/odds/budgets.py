"""How much work each method may do. Nothing else decides the method, so a question has one answer.

A *step* is one small operation on one entry of an array. A billion take about a second.
"""

SEED = 75
BATCHES = 25
"""An estimate is made this many times from separate samples. Their spread gives its error."""

# One card.
MOST_UNIONS, UNION_STEPS = 300_000, 12_000_000
MOST_COMBINATIONS = 20_000  # Of shapes, tried for the earliest call.
MOST_PROFILES, MOST_SUBSET_PROFILES = 20_000, 4**9
MOST_SIGNED_NUMBERS = 18  # On a ticket. Past this a signed sum of its subsets loses its digits.
MOST_OPEN_SHAPES = 11  # For one away. Those of lines on 8 × 8: its columns, diagonals and a row.
SAMPLED_SETS = 4_000  # Of marks, at each size, for one away.
GAMES = 10_000  # For anything that is counted game by game: an error of at most 0.005 on a chance.

# All states.
MOST_STATES = 4_200_000  # Five columns of 20 balls have 21**5.
INSTANT_STATES = 16**5  # A 75-ball card with no symmetry, summed for a new crowd in milliseconds.
TIES_TABLE_STATES, TIES_TABLE_ENTRIES = 3_300_000, 1_200_000  # Before and after they are merged.
TIES_STATES = 8_000_000  # For one sum, taken a slice at a time.
LISTED_WINNERS = 600  # Past the prizes. Further on, their recurrence could underflow.

# Ticket rows.
TICKET_ROWS, TICKET_COLUMNS, TICKET_COLUMN_BALLS = 3, 9, 12
ROW_ORDERS = {1: 1_500, 2: 400, 3: 400}
"""By the rows that can win. A named row has the weakest control, and is the cheapest to sample."""

# Sampled orders.
ORDERS = (10_000, 5_000, 2_500, 1_000, 500, 250, 100, 50)
FEW_ORDERS = 500  # With fewer, a dealt pool does better for the crowds that it can hold.
ORDER_STEPS, ORDER_STATES = 2_400_000_000, 5_100_000
STEPS_PER_STATE = 1_000  # Priced high, since every state is kept and is summed for each crowd.
MOST_SPLIT_WEIGHTS = 2_000_000

# Dealt cards.
POOL_CARDS = 12_000  # More than the largest crowd that it serves.
POOL_ENTRIES = 2_500_000  # Calls × orders in a table; on strips, half as many.
DEALT_STEPS = 10_000_000_000  # On single bytes, which are ten times as quick.
NIGHT_STEPS = 30 * DEALT_STEPS  # For all the games of a night that have to be played out.
STEPS_PER_SHUFFLED_BALL = 200
AUDIT_ORDERS, EVERY_ORDER_BALLS = 200_000, 8
CLASSROOM_CELLS = 800e6  # Cells × cards × games that a visitor may ask to see played.
