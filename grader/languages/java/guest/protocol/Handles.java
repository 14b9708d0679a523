package plumbline.guest;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The objects that the judge refers to by id, until the next reset. */
final class Handles {
  private final List<Object> objects = new ArrayList<>();
  private final Map<Object, Integer> ids = new IdentityHashMap<>();
  private final Map<Object, Object> named = new HashMap<>();

  int idOf(Object object) {
    if (ids.putIfAbsent(object, objects.size() + 1) == null) objects.add(object);
    return ids.get(object);
  }

  /** Keeps a value under an id that the judge has chosen, if it has. */
  void name(Object id, Object value) {
    if (id != null) named.put(id, value);
  }

  /** Null if the id is missing or unknown. */
  Object find(Object id) {
    if (named.containsKey(id)) return named.get(id);
    return id instanceof Integer && (int) id >= 1 && (int) id <= objects.size() ? objects.get((int) id - 1) : null;
  }

  void clear() {
    objects.clear();
    ids.clear();
    named.clear();
  }
}
