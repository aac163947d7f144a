/** At most so many of the items, spread evenly over the list. */
export function evenSample<Item>(items: readonly Item[], most: number): Item[] {
  const step = Math.ceil(items.length / most);
  return items.filter((_, index) => index % step === 0);
}
