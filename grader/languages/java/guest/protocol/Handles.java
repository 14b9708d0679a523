package plumbline.guest;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The objects that the judge refers to by id, until the next reset. */
final class Handles {
  private final List<Object> objects = new ArrayList<>();
  private final Map<Object, Integer> ids = new IdentityHashMap<>();

  int idOf(Object object) {
    if (ids.putIfAbsent(object, objects.size() + 1) == null) objects.add(object);
    return ids.get(object);
  }

  /** Null if the id is missing or unknown. */
  Object find(Object id) {
    return id instanceof Integer && (int) id >= 1 && (int) id <= objects.size() ? objects.get((int) id - 1) : null;
  }

  void clear() {
    objects.clear();
    ids.clear();
  }
}
