// Moves the clock of a Node.js process on by DAYS.
const shift = Number(process.env.DAYS ?? 0) * 86_400_000;
const Real = Date;
globalThis.Date = class extends Real {
  constructor(...given) {
    super(...(given.length > 0 ? given : [Real.now() + shift]));
  }
  static now() {
    return Real.now() + shift;
  }
};
