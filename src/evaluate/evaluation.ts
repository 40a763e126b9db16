import type { Evidence, Session } from '../gate/evidence.js';
import type { Review } from '../version/review.js';
import type { Harness } from './shell.js';

/** One use of `evaluate`, with the evidence as it stands. */
export interface Evaluation {
  review: Review;
  evidence: Evidence;
  session: Session;
  harness: Harness;
  say(sentence: string): void;
}
