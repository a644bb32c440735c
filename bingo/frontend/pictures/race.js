// A game that plays call by call, shown by its leading cards.

/**
 * The cards nearest to winning after a call. Fewer are shown where they would be too small.
 * @type {(race: RacePanel, call: number, size: Size) => BoardPanel[]}
 */
export function leaders(race, call, { width, height, em }) {
  const { cards, balls, leaders: byCall, counted, wins_by: kind } = race;
  const called = new Set(balls.slice(0, call));
  const boards = byCall[call].map(([holder, lacks]) => {
    const { board: card, wins } = cards[holder];
    const hits = (card.numbers ?? []).flatMap((number, i) => (called.has(number) ? [i] : []));
    const marked = [...hits, ...(card.free ?? [])];
    const progress = lacks === 0 ? ": bingo!" : counted ? `: needs ${lacks}` : "";
    const lit = lacks ? [] : wins;
    const won = kind ? { fills: { [kind]: lit } } : { lit };
    const caption = [card.label + (kind && !lacks ? ` wins by a ${kind}` : progress)];
    return { ...card, marked, ...won, caption };
  });
  const [narrow, low] = [width < 30 * em, height < 21 * em && width > 2 * height];
  return boards.slice(0, boards[0].columns > 6 && (narrow || low) ? 1 : low ? 2 : 3);
}
