import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.LinkedList;
import java.util.NoSuchElementException;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The container's baseline: about 1,500 calls, compared with a LinkedList. */
class DequeSuite {
  private final Random random = new Random(1);
  private final Deque<Integer> deque = new Deque<>();
  private final LinkedList<Integer> model = new LinkedList<>();

  @Test
  void emptyThrows() {
    assertThrows(NoSuchElementException.class, deque::removeFirst);
    assertThrows(NoSuchElementException.class, deque::removeLast);
    assertContents();
  }

  @Test
  void dequesAreIndependent() {
    new Deque<String>().addLast("other");
    assertContents();
  }

  @Test
  void emptiesRepeatedly() {
    for (int i = 0; i < 10; i++) {
      add(random.nextBoolean());
      remove(random.nextBoolean());
    }
  }

  @Test
  void growsAndShrinks() {
    for (int ends = 0; ends < 4; ends++) {
      for (int i = 0; i < 40; i++) add(ends < 2);
      assertContents();
      while (!model.isEmpty()) remove(ends % 2 == 0);
      assertContents();
    }
  }

  @Test
  void randomCalls() {
    for (int step = 1; step <= 300; step++) {
      if (model.isEmpty() || random.nextInt(100) < 55) add(random.nextBoolean());
      else remove(random.nextBoolean());
      if (step % 10 == 0) assertContents();
    }
  }

  private void add(boolean atFront) {
    int item = random.nextInt(1000);
    model.add(atFront ? 0 : model.size(), item);
    if (atFront) deque.addFirst(item);
    else deque.addLast(item);
  }

  private void remove(boolean atFront) {
    if (atFront) assertEquals(model.removeFirst(), deque.removeFirst());
    else assertEquals(model.removeLast(), deque.removeLast());
  }

  private void assertContents() {
    assertEquals(model.size(), deque.size());
    assertEquals(model.isEmpty(), deque.isEmpty());
    assertIterableEquals(model, deque);
    for (int i = 0; i < model.size(); i++) assertEquals(model.get(i), deque.get(i));
    assertThrows(IndexOutOfBoundsException.class, () -> deque.get(-1));
    assertThrows(IndexOutOfBoundsException.class, () -> deque.get(model.size()));
  }
}
