import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/** A double-ended queue: the instructor's solution, from which the benchmark makes its assignment. */
public class Deque<T> implements Iterable<T> {
  private final List<T> items = new ArrayList<>();

  public void addFirst(T item) {
    items.add(0, item);
  }

  public void addLast(T item) {
    items.add(item);
  }

  public T removeFirst() {
    if (isEmpty()) throw new NoSuchElementException();
    return items.remove(0);
  }

  public T removeLast() {
    if (isEmpty()) throw new NoSuchElementException();
    return items.remove(items.size() - 1);
  }

  public T get(int index) {
    if (index < 0 || index >= items.size()) throw new IndexOutOfBoundsException();
    return items.get(index);
  }

  public int size() {
    return items.size();
  }

  public boolean isEmpty() {
    return items.isEmpty();
  }

  @Override
  public Iterator<T> iterator() {
    return items.iterator();
  }
}
