package memolab.supplied;

import java.util.AbstractMap;
import java.util.Objects;

/** Stands in for javafx.util.Pair, which LeetCode supplies. */
public final class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  private static final long serialVersionUID = 1;

  public Pair(K key, V value) {
    super(key, value);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Pair && super.equals(other);
  }

  /** An entry's own hash is key ^ value, which puts a table's cells into a few buckets. */
  @Override
  public int hashCode() {
    return Objects.hashCode(getKey()) * 0x9E3779B1 + Objects.hashCode(getValue());
  }
}
