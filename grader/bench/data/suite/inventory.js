export class OutOfStock extends Error {}

export class Inventory {
  #counts = new Map();

  add(name, count = 1) {
    if (count <= 0) throw new RangeError("The count must be positive.");
    this.#counts.set(name, this.countOf(name) + count);
  }

  take(name, count = 1) {
    const left = this.countOf(name) - count;
    if (left < 0) throw new OutOfStock(name);
    if (left === 0) this.#counts.delete(name);
    else this.#counts.set(name, left);
  }

  countOf(name) {
    return this.#counts.get(name) ?? 0;
  }

  names() {
    return [...this.#counts.keys()].sort();
  }

  forEach(visit) {
    for (const name of this.names()) visit(name, this.countOf(name));
  }
}

export function cheapestFirst(items) {
  return [...items].sort((a, b) => a.cents - b.cents);
}

export function asPrice(cents) {
  return `$${Math.floor(cents / 100)}.${String(cents % 100).padStart(2, "0")}`;
}

export async function totalOf(names, priceOf) {
  const prices = await Promise.all(names.map((name) => priceOf(name)));
  return prices.reduce((sum, price) => sum + price, 0);
}
