// Deques in a doubly linked list.

import type { Mistake } from "../class";

export const LINKED_MISTAKES: Mistake[] = [
  ["private int size", "private static int size"],
  ['NoSuchElementException("The deque is empty")', 'IllegalStateException("The deque is empty")'],
  // removeLast leaves its node in the chain, where the iterator finds it.
  ["last.next = null", "removed.previous = null"],
];

const SEARCHES = [
  "for (int i = 0; i < index; i++) {\n      node = node.next;\n    }",
  "int left = index;\n    while (left-- > 0) {\n      node = node.next;\n    }",
];

const EMPTINESS_TESTS = ["size == 0", "first == null"];

export function linkedDeque(index: number): string {
  const node = `Node${index}<T>`;
  return `import java.util.Iterator;
import java.util.NoSuchElementException;

/** A deque in a linked list, submission ${index} */
public class Deque<T> implements Iterable<T> {
  private static class ${node} {
    final T item;
    ${node} previous;
    ${node} next;

    Node${index}(${node} previous, T item, ${node} next) {
      this.previous = previous;
      this.item = item;
      this.next = next;
    }
  }

  private ${node} first;
  private ${node} last;
  private int size;

  public void addFirst(T item) {
    ${node} added = new Node${index}<>(null, item, first);
    if (first == null) {
      last = added;
    } else {
      first.previous = added;
    }
    first = added;
    size++;
  }

  public void addLast(T item) {
    ${node} added = new Node${index}<>(last, item, null);
    if (last == null) {
      first = added;
    } else {
      last.next = added;
    }
    last = added;
    size++;
  }

  public T removeFirst() {
    requireItem${index}();
    ${node} removed = first;
    first = removed.next;
    if (first == null) {
      last = null;
    } else {
      first.previous = null;
    }
    size--;
    return removed.item;
  }

  public T removeLast() {
    requireItem${index}();
    ${node} removed = last;
    last = removed.previous;
    if (last == null) {
      first = null;
    } else {
      last.next = null;
    }
    size--;
    return removed.item;
  }

  public T get(int index) {
    if (index < 0 || index >= size) {
      throw new IndexOutOfBoundsException("No item at " + index);
    }
    ${node} node = first;
    ${SEARCHES[index % SEARCHES.length]}
    return node.item;
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return ${EMPTINESS_TESTS[Math.floor(index / SEARCHES.length) % EMPTINESS_TESTS.length]};
  }

  @Override
  public Iterator<T> iterator() {
    return new Iterator<T>() {
      private ${node} upcoming = first;

      @Override
      public boolean hasNext() {
        return upcoming != null;
      }

      @Override
      public T next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        T item = upcoming.item;
        upcoming = upcoming.next;
        return item;
      }
    };
  }

  private void requireItem${index}() {
    if (isEmpty()) {
      throw new NoSuchElementException("The deque is empty");
    }
  }
}
`;
}
