declare module 'jstat' {
  const jStat: {
    normal: { cdf(x: number, mean: number, sd: number): number; inv(p: number, mean: number, sd: number): number };
    studentt: { inv(p: number, degreesOfFreedom: number): number };
    combinationln(n: number, k: number): number;
  };
  export default jStat;
}
