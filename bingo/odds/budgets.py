"""How much work each method may do. Nothing else decides the method, so a question has one answer.

A *step* is one small operation on one entry of an array. A billion take about a second.
"""

SEED = 75
BATCHES = 25
"""An estimate is made this many times from separate samples. Their spread gives its error."""

# One card.
MOST_UNIONS, UNION_STEPS = 300_000, 12_000_000
MOST_COMBINATIONS = 20_000  # So many combinations of shapes are tried for the earliest call.
MOST_PROFILES, MOST_SUBSET_PROFILES = 20_000, 4**9
MOST_SIGNED_NUMBERS = 18  # With more on a ticket, a signed sum of subsets loses its digits.
MOST_OPEN_SHAPES = 11  # One away follows so many shapes at once, enough for lines on 8 × 8.
SAMPLED_SETS = 4_000  # One away samples so many sets of marks of each size.
GAMES = 10_000  # A chance counted in so many games has an error of at most 0.005.

# All states.
MOST_STATES = 4_200_000  # Five columns of 20 balls have 21**5.
INSTANT_STATES = 16**5  # So many, as on a 75-ball card, are summed in milliseconds.
TIES_TABLE_STATES, TIES_TABLE_ENTRIES = 3_300_000, 1_200_000  # States before and after merging.
TIES_STATES = 8_000_000  # So many can be summed once, a slice at a time.
LISTED_WINNERS = 600  # With more winners past the prizes, their recurrence could underflow.

# Ticket rows.
TICKET_ROWS, TICKET_COLUMNS, TICKET_COLUMN_BALLS = 3, 9, 12
ROW_ORDERS = {1: 1_500, 2: 400, 3: 400}
"""The orders to sample, by the number of rows that can win. One row has the weakest control."""

# Sampled orders.
ORDERS = (10_000, 5_000, 2_500, 1_000, 500, 250, 100, 50)
FEW_ORDERS = 500  # With fewer, a dealt pool does better for the crowds that it can hold.
ORDER_STEPS, ORDER_STATES = 2_400_000_000, 5_100_000
STEPS_PER_STATE = 1_000  # Priced high, since every state is kept and is summed for each crowd.
MOST_SPLIT_WEIGHTS = 2_000_000

# Dealt cards.
POOL_CARDS = 12_000  # A pool is larger than the largest crowd that it serves.
POOL_ENTRIES = 2_500_000  # A table has at most so many calls × orders, or half on strips.
DEALT_STEPS = 10_000_000_000  # These steps are on single bytes, so ten times as quick.
NIGHT_STEPS = 30 * DEALT_STEPS  # All the played-out games of a night share this.
STEPS_PER_SHUFFLED_BALL = 200
AUDIT_ORDERS, EVERY_ORDER_BALLS = 200_000, 8
FAIR_DEALS, FAIR_PARTS = 3_999, 32  # An audit compares with so many deals, each made of parts.
FAIR_CELLS, FEWEST_DEALT = 10_000_000, 8  # These settle how many deals the parts are cut from.
CLASSROOM_CELLS = 800e6  # Cells × cards × games that a visitor may ask to see played.
