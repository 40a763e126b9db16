import { warning } from '@actions/core';
import { plain } from '../report/document.js';

/** Adds a warning to the log and to the run's annotations. */
export function warn(sentence: string): void {
  warning(plain(sentence), { title: 'asr-gate' });
}
