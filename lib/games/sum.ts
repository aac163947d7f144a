export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, count) => total + count, 0);
}
