/** 1,825; or 12.4 for an average over trials. The platform's locale support is slow to start and varies. */
export function count(value: number): string {
  return String(Number(value.toFixed(1))).replace(/\B(?=(\d{3})+(?!\d))/g, ',');
}

export function plural(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? '' : 's'}`;
}

/** An estimate to two significant figures. */
export function roughly(value: number): string {
  return count(value < 100 ? Math.round(value) : Number(value.toPrecision(2)));
}

/** A share that the user chose, in hundredths, as they would write it. */
export function chosen(share: number): string {
  return String(Number((100 * share).toPrecision(10)));
}

export function chanceInWords(power: number): string {
  return power > 0.995 ? 'over 99%' : `${Math.round(100 * power)}%`;
}

/** "a, b, c, and 2 more" */
export function firstFew(items: readonly string[], most = 5): string {
  const more = items.length > most ? [`and ${count(items.length - most)} more`] : [];
  return [...items.slice(0, most), ...more].join(', ');
}
