// Ward's clustering: join, again and again, the two clusters whose union adds least to the spread within clusters.
import { range } from 'd3-array';

export interface Join {
  /** A member of each of the two clusters. */
  pair: [number, number];
  cost: number;
}

/**
 * Every join, the cheapest first. `distances` holds the squared distance between each two of `size` points, row by row, and is
 * used up. Following each cluster to its nearest until two are each other's takes quadratic time, and not cubic.
 */
export function wardJoins(distances: Float32Array, size: number): Join[] {
  const members = new Int32Array(size).fill(1);
  const joins: Join[] = [];
  const chain: number[] = [];
  while (joins.length < size - 1) {
    if (chain.length === 0) chain.push(members.findIndex((count) => count > 0));
    const [a, before] = [chain[chain.length - 1], chain.at(-2)];
    // The one before it wins a tie, so the chain cannot go round.
    let [b, cost] = before === undefined ? [-1, Number.POSITIVE_INFINITY] : [before, distances[a * size + before]];
    for (let other = 0; other < size; other++) {
      if (other === a || members[other] === 0 || distances[a * size + other] >= cost) continue;
      b = other;
      cost = distances[a * size + other];
    }
    if (b !== before) {
      chain.push(b);
      continue;
    }
    chain.length -= 2;
    for (let other = 0; other < size; other++) {
      const count = members[other];
      if (count === 0) continue;
      const sum =
        (members[a] + count) * distances[a * size + other] + (members[b] + count) * distances[b * size + other];
      distances[a * size + other] = distances[other * size + a] =
        (sum - count * cost) / (members[a] + members[b] + count);
    }
    members[a] += members[b];
    members[b] = 0;
    joins.push({ pair: [a, b], cost });
  }
  return joins.sort((x, y) => x.cost - y.cost);
}

/** Each point's cluster, named by one of its members, when the dearest joins are left out. */
export function cutInto(clusters: number, joins: readonly Join[]): number[] {
  const joinedTo = range(joins.length + 1);
  const clusterOf = (point: number): number => {
    let member = point;
    while (joinedTo[member] !== member) member = joinedTo[member];
    joinedTo[point] = member;
    return member;
  };
  for (const { pair } of joins.slice(0, joins.length + 1 - clusters)) joinedTo[clusterOf(pair[1])] = clusterOf(pair[0]);
  return range(joinedTo.length).map(clusterOf);
}
