// Proposes templates from the prompts' wording alone. Too few groups only widens the interval, while too many lets a useless
// change pass, so there are never more than twelve.
import { greatest, maxIndex, range, rollup, sort, sum } from 'd3-array';
import { hashOf } from '../data/stand-in.js';
import { sharedTerms, unitVector, type Vector } from './terms.js';
import { cutInto, type Join, wardJoins } from './ward.js';

const MOST_GROUPS = 12;

/** At most this many prompts are clustered. The rest go to the nearest cluster. */
const MOST_CLUSTERED = 2000;

/**
 * The prompts are clustered twice, on terms that up to these shares of them have. A suite often crosses a few wrappers with many
 * requests: common terms then show the wrappers, and rare ones the requests. A term in nearly every prompt shows nothing.
 */
const WIDEST_TERMS = [0.9, 0.1];

/** A join that costs this many times the one before it is between groups that are plainly apart. */
const PLAIN_GAP = 3;

/** A group with more than this share of the prompts would decide the verdict nearly alone. */
const HEAP = 1 / 4;

/** A term belongs to a group that has this share of the prompts that hold it. */
const OWNED = 0.8;

/** A second grouping is proposed if the terms that only it explains weigh this share of those that the first does. */
const WORTH_CROSSING = 1 / 3;

/** One grouping, or two that are crossed. Each gives every text a group's number, from 0 for the largest. */
export function groupByWording(given: readonly string[], fewest: number): number[][] {
  // In the order of their hashes, neither the sample nor a tie depends on the order of the rows.
  const texts = sort(new Set(given), hashOf);
  const { terms, holders } = sharedTerms(texts);
  const weights = holders.map((count) => 1 + Math.log((1 + texts.length) / (1 + count)));
  const candidates = WIDEST_TERMS.map((share) => {
    const used = terms.map((ofText) => ofText.filter((term) => holders[term] <= share * texts.length));
    const groupOf = cluster(used.map((ofText) => unitVector(ofText, (term) => weights[term])));
    return { groupOf, owned: ownedTerms(used, holders, groupOf) };
  }).filter(({ groupOf }) => new Set(groupOf).size >= fewest);
  const weightOf = (owned: Iterable<number>): number => sum(owned, (term) => holders[term] * weights[term]);
  const [first, second] = sort(candidates, ({ owned }) => -weightOf(owned));
  if (!first) return [];
  const added = [...(second?.owned ?? [])].filter((term) => !first.owned.has(term));
  const chosen = second && weightOf(added) >= WORTH_CROSSING * weightOf(first.owned) ? [first, second] : [first];
  const placeOf = new Map(texts.map((text, place) => [text, place]));
  return chosen.map(({ groupOf }) => bySize(given.map((text) => groupOf[placeOf.get(text) as number])));
}

function cluster(vectors: readonly Vector[]): number[] {
  const sample = vectors.slice(0, MOST_CLUSTERED);
  const joins = wardJoins(squaredDistances(sample), sample.length);
  const groupOf = bySize(evenCut(joins));
  const sizes = rollup(groupOf, (members) => members.length, Number);
  const centres = new Map<number, Float64Array>();
  for (const [point, { terms, weights }] of sample.entries())
    for (const [i, term] of terms.entries()) {
      if (!centres.has(term)) centres.set(term, new Float64Array(sizes.size));
      (centres.get(term) as Float64Array)[groupOf[point]] += weights[i] / (sizes.get(groupOf[point]) as number);
    }
  const offsets = range(sizes.size).map((group) => -sum(centres.values(), (centre) => centre[group] ** 2) / 2);
  const nearest = ({ terms, weights }: Vector): number => {
    const closeness = [...offsets];
    for (let i = 0; i < terms.length; i++) {
      const centre = centres.get(terms[i]);
      if (centre) for (let group = 0; group < centre.length; group++) closeness[group] += weights[i] * centre[group];
    }
    return maxIndex(closeness);
  };
  return [...groupOf, ...vectors.slice(MOST_CLUSTERED).map(nearest)];
}

function squaredDistances(vectors: readonly Vector[]): Float32Array {
  const size = vectors.length;
  const distances = new Float32Array(size * size);
  const earlier = new Map<number, { points: number[]; weights: number[] }>();
  for (const [a, vector] of vectors.entries()) {
    const products = new Float64Array(a);
    for (const [place, term] of vector.terms.entries()) {
      const weight = vector.weights[place];
      const { points, weights } = earlier.get(term) ?? { points: [], weights: [] };
      for (let i = 0; i < points.length; i++) products[points[i]] += weight * weights[i];
      points.push(a);
      weights.push(weight);
      earlier.set(term, { points, weights });
    }
    for (let b = 0; b < a; b++) {
      const distance = Math.sign(vector.terms.length) + Math.sign(vectors[b].terms.length) - 2 * products[b];
      distances[a * size + b] = distances[b * size + a] = distance < 1e-6 ? 0 : distance;
    }
  }
  return distances;
}

/**
 * Among many unrelated templates, Ward's method sets a few apart and leaves the rest as one heap. So the cut goes deeper while a
 * heap is left and its parts are still far apart, and then the smallest groups are put together.
 */
function evenCut(joins: readonly Join[]): number[] {
  const wanted = numberOfGroups(joins);
  const hasHeap = (groupOf: number[]): boolean => groupOf.filter((group) => group === 0).length > HEAP * groupOf.length;
  let groupOf = bySize(cutInto(wanted, joins));
  for (let groups = wanted; wanted === MOST_GROUPS && hasHeap(groupOf); ) {
    groups = Math.ceil(1.1 * groups);
    if (PLAIN_GAP * costOfLeaving(joins, groups - 1) < costOfLeaving(joins, wanted - 1)) break;
    groupOf = bySize(cutInto(groups, joins));
  }
  for (let last = Math.max(...groupOf); last >= MOST_GROUPS; last--)
    groupOf = bySize(groupOf.map((group) => Math.min(group, last - 1)));
  return groupOf;
}

/** The cost of the join that leaves this many groups. */
function costOfLeaving(joins: readonly Join[], groups: number): number {
  return joins[joins.length - groups]?.cost ?? 0;
}

/** Twelve, unless the prompts plainly fall into fewer. Splitting those further would count one template as several. */
function numberOfGroups(joins: readonly Join[]): number {
  const gapAt = (groups: number): number => costOfLeaving(joins, groups - 1) / costOfLeaving(joins, groups) || 0;
  const plainest = greatest(range(2, MOST_GROUPS + 1), gapAt) as number;
  if (gapAt(plainest) >= PLAIN_GAP) return plainest;
  return costOfLeaving(joins, MOST_GROUPS - 1) > 0 ? MOST_GROUPS : 1;
}

/** The terms that mostly stay within one group. Two prompts may share one by chance, so it takes three. */
function ownedTerms(terms: readonly number[][], holders: readonly number[], groupOf: readonly number[]): Set<number> {
  const counts = new Int32Array(holders.length * MOST_GROUPS);
  const owned = new Set<number>();
  for (const [text, ofText] of terms.entries())
    for (const term of ofText)
      if (++counts[term * MOST_GROUPS + groupOf[text]] >= Math.max(3, OWNED * holders[term])) owned.add(term);
  return owned;
}

function bySize(groupOf: readonly number[]): number[] {
  const sizes = rollup(groupOf, (members) => members.length, Number);
  const order = [...sizes].sort(([a, aSize], [b, bSize]) => bSize - aSize || a - b).map(([group]) => group);
  return groupOf.map((group) => order.indexOf(group));
}
