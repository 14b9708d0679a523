// Deques in a circular array that grows and shrinks.

import type { Mistake } from "../class";

export const ARRAY_MISTAKES: Mistake[] = [
  // The resize ignores wrap-round.
  ["resized[i] = items[slot(i)]", "resized[i] = items[i]"],
  // The array shrinks until it has no room, and doubling cannot bring it back.
  ["items.length > MIN_CAPACITY && ", ""],
  ["index >= size", "index > size"],
  // The array shrinks to less than its contents.
  ["size <= items.length / 4", "size <= items.length * 3 / 4"],
];

const CAPACITIES = [8, 4, 10, 16, 2];

const SLOTS = [
  "return Math.floorMod(head + offset, items.length);",
  "return (head + offset + items.length) % items.length;",
];

export function arrayDeque(index: number): string {
  return `import java.util.Iterator;
import java.util.NoSuchElementException;

/** A deque in a circular array, submission ${index} */
public class Deque<T> implements Iterable<T> {
  private static final int MIN_CAPACITY = ${CAPACITIES[index % CAPACITIES.length]};

  private T[] items;
  private int head;
  private int size;

  public Deque() {
    items = allocate${index}(MIN_CAPACITY);
  }

  public void addFirst(T item) {
    growIfFull${index}();
    head = slot(-1);
    items[head] = item;
    size++;
  }

  public void addLast(T item) {
    growIfFull${index}();
    items[slot(size)] = item;
    size++;
  }

  public T removeFirst() {
    if (isEmpty()) {
      throw new NoSuchElementException("The deque is empty");
    }
    T item = items[head];
    items[head] = null;
    head = slot(1);
    size--;
    shrinkIfSparse${index}();
    return item;
  }

  public T removeLast() {
    if (isEmpty()) {
      throw new NoSuchElementException("The deque is empty");
    }
    T item = items[slot(size - 1)];
    items[slot(size - 1)] = null;
    size--;
    shrinkIfSparse${index}();
    return item;
  }

  public T get(int index) {
    if (index < 0 || index >= size) {
      throw new IndexOutOfBoundsException("No item at " + index);
    }
    return items[slot(index)];
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  @Override
  public Iterator<T> iterator() {
    return new Cursor${index}();
  }

  private int slot(int offset) {
    ${SLOTS[Math.floor(index / CAPACITIES.length) % SLOTS.length]}
  }

  private void growIfFull${index}() {
    if (size == items.length) {
      resize(items.length * 2);
    }
  }

  private void shrinkIfSparse${index}() {
    if (items.length > MIN_CAPACITY && size <= items.length / 4) {
      resize(items.length / 2);
    }
  }

  private void resize(int capacity) {
    T[] resized = allocate${index}(capacity);
    for (int i = 0; i < size; i++) {
      resized[i] = items[slot(i)];
    }
    items = resized;
    head = 0;
  }

  @SuppressWarnings("unchecked")
  private T[] allocate${index}(int capacity) {
    return (T[]) new Object[capacity];
  }

  private class Cursor${index} implements Iterator<T> {
    private int position;

    @Override
    public boolean hasNext() {
      return position < size;
    }

    @Override
    public T next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      return items[slot(position++)];
    }
  }
}
`;
}
