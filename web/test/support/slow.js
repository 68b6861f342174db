// Slow, literal answers that share nothing with the solver.

/** A seeded source of numbers from 0 up to a bound. */
export function seeded(seed) {
  let state = BigInt(seed);
  return (bound) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 33n) % bound;
  };
}

export function randomMove(random, n) {
  let m = 0n;
  for (let i = 0; i < n; i++) m = 2n * m + BigInt(random(2));
  return m;
}

/** The main job, one disk at a time. */
export function slowCounts(n, m) {
  const counts = [0, 0, 0];
  let [from, to, spare] = n % 2 ? [0, 1, 2] : [0, 2, 1];
  for (let disk = n, left = m; disk > 0; disk--) {
    const half = 2n ** BigInt(disk - 1);
    counts[left < half ? from : to]++;
    if (left < half) [to, spare] = [spare, to];
    else [from, spare, left] = [spare, from, left - half];
  }
  return counts;
}

/** The textbook recursion's moves, as [disk, from, to]. */
export function* slowMoves(n, from = "A", to = "C", spare = "B") {
  if (n === 0) return;
  yield* slowMoves(n - 1, from, spare, to);
  yield [n, from, to];
  yield* slowMoves(n - 1, spare, to, from);
}
