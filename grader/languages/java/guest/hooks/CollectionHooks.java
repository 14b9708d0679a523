package plumbline.guest;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/**
 * Each JVM picks a different order for Java's immutable sets and maps. These keep the order in which the
 * elements were given, and delegate everything else to Java's.
 */
public final class CollectionHooks {
  private CollectionHooks() {}

  private static Set<?> inOrder(Set<?> set, Collection<?> order) {
    return Collections.unmodifiableSet(
        new AbstractSet<Object>() {
          @Override
          public Iterator<Object> iterator() {
            return Collections.<Object>unmodifiableCollection(order).iterator();
          }

          @Override
          public int size() {
            return set.size();
          }

          @Override
          public boolean contains(Object element) {
            return set.contains(element);
          }
        });
  }

  public static Set<?> Set_of(Object[] elements) {
    return inOrder(Set.of(elements), List.of(elements));
  }

  public static Set<?> Set_copyOf(Collection<?> elements) {
    return inOrder(Set.copyOf(elements), new LinkedHashSet<>(elements));
  }

  public static Map<?, ?> Map_ofEntries(Map.Entry<?, ?>[] entries) {
    Map<?, ?> map = Map.ofEntries(entries);
    Object[] keys = new Object[entries.length];
    for (int index = 0; index < keys.length; index++) keys[index] = entries[index].getKey();
    return Collections.unmodifiableMap(
        new AbstractMap<Object, Object>() {
          @Override
          public Set<Entry<Object, Object>> entrySet() {
            Map<Object, Object> ordered = new LinkedHashMap<>();
            for (Object key : keys) ordered.put(key, map.get(key));
            return ordered.entrySet();
          }

          @Override
          public Object get(Object key) {
            return map.get(key);
          }

          @Override
          public boolean containsKey(Object key) {
            return map.containsKey(key);
          }

          @Override
          public int size() {
            return map.size();
          }
        });
  }

  public static Map<?, ?> Map_copyOf(Map<?, ?> map) {
    return Map_ofEntries(map.entrySet().toArray(new Map.Entry<?, ?>[0]));
  }

  public static Collector<?, ?, ?> Collectors_toUnmodifiableSet() {
    return Collectors.collectingAndThen(Collectors.toList(), CollectionHooks::Set_copyOf);
  }

  public static <T, K, V> Collector<T, ?, ?> Collectors_toUnmodifiableMap(Function<T, K> key, Function<T, V> value) {
    return Collectors.collectingAndThen(Collectors.toMap(key, value), CollectionHooks::Map_copyOf);
  }

  public static <T, K, V> Collector<T, ?, ?> Collectors_toUnmodifiableMap(
      Function<T, K> key, Function<T, V> value, BinaryOperator<V> merge) {
    return Collectors.collectingAndThen(Collectors.toMap(key, value, merge), CollectionHooks::Map_copyOf);
  }

  private static Map<?, ?> mapOf(Object... keysAndValues) {
    Map.Entry<?, ?>[] entries = new Map.Entry<?, ?>[keysAndValues.length / 2];
    for (int index = 0; index < entries.length; index++) {
      entries[index] = Map.entry(keysAndValues[2 * index], keysAndValues[2 * index + 1]);
    }
    return Map_ofEntries(entries);
  }

  // Java has an overload for each size up to ten.

  public static Set<?> Set_of(Object a, Object b) {
    return Set_of(new Object[] {a, b});
  }

  public static Set<?> Set_of(Object a, Object b, Object c) {
    return Set_of(new Object[] {a, b, c});
  }

  public static Set<?> Set_of(Object a, Object b, Object c, Object d) {
    return Set_of(new Object[] {a, b, c, d});
  }

  public static Set<?> Set_of(Object a, Object b, Object c, Object d, Object e) {
    return Set_of(new Object[] {a, b, c, d, e});
  }

  public static Set<?> Set_of(Object a, Object b, Object c, Object d, Object e, Object f) {
    return Set_of(new Object[] {a, b, c, d, e, f});
  }

  public static Set<?> Set_of(Object a, Object b, Object c, Object d, Object e, Object f, Object g) {
    return Set_of(new Object[] {a, b, c, d, e, f, g});
  }

  public static Set<?> Set_of(Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h) {
    return Set_of(new Object[] {a, b, c, d, e, f, g, h});
  }

  public static Set<?> Set_of(
      Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h, Object i) {
    return Set_of(new Object[] {a, b, c, d, e, f, g, h, i});
  }

  public static Set<?> Set_of(
      Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h, Object i, Object j) {
    return Set_of(new Object[] {a, b, c, d, e, f, g, h, i, j});
  }

  public static Map<?, ?> Map_of(Object k1, Object v1, Object k2, Object v2) {
    return mapOf(k1, v1, k2, v2);
  }

  public static Map<?, ?> Map_of(Object k1, Object v1, Object k2, Object v2, Object k3, Object v3) {
    return mapOf(k1, v1, k2, v2, k3, v3);
  }

  public static Map<?, ?> Map_of(
      Object k1, Object v1, Object k2, Object v2, Object k3, Object v3, Object k4, Object v4) {
    return mapOf(k1, v1, k2, v2, k3, v3, k4, v4);
  }

  public static Map<?, ?> Map_of(
      Object k1, Object v1, Object k2, Object v2, Object k3, Object v3, Object k4, Object v4, Object k5, Object v5) {
    return mapOf(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5);
  }

  public static Map<?, ?> Map_of(
      Object k1, Object v1, Object k2, Object v2, Object k3, Object v3, Object k4, Object v4, Object k5, Object v5,
      Object k6, Object v6) {
    return mapOf(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6);
  }

  public static Map<?, ?> Map_of(
      Object k1, Object v1, Object k2, Object v2, Object k3, Object v3, Object k4, Object v4, Object k5, Object v5,
      Object k6, Object v6, Object k7, Object v7) {
    return mapOf(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7);
  }

  public static Map<?, ?> Map_of(
      Object k1, Object v1, Object k2, Object v2, Object k3, Object v3, Object k4, Object v4, Object k5, Object v5,
      Object k6, Object v6, Object k7, Object v7, Object k8, Object v8) {
    return mapOf(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8);
  }

  public static Map<?, ?> Map_of(
      Object k1, Object v1, Object k2, Object v2, Object k3, Object v3, Object k4, Object v4, Object k5, Object v5,
      Object k6, Object v6, Object k7, Object v7, Object k8, Object v8, Object k9, Object v9) {
    return mapOf(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9);
  }

  public static Map<?, ?> Map_of(
      Object k1, Object v1, Object k2, Object v2, Object k3, Object v3, Object k4, Object v4, Object k5, Object v5,
      Object k6, Object v6, Object k7, Object v7, Object k8, Object v8, Object k9, Object v9, Object k10, Object v10)
      {
    return mapOf(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9, k10, v10);
  }
}
