package aoc.toolkit;

import aoc.api.Answer;
import aoc.api.Grid;
import aoc.api.Line;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Copies plain data, so that changing the copy cannot change the original. */
final class DeepCopy {
  private static final Set<Class<?>> CONSTANT =
      Set.of(
          String.class,
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Double.class,
          BigInteger.class,
          OptionalInt.class,
          OptionalLong.class,
          Point.class,
          Point3.class,
          Interval.class,
          Line.class,
          Grid.class,
          Answer.class);

  /** Ends a structure that contains itself, which a record could not be rebuilt from. */
  private static final int DEEPEST = 200;

  /** What occurs twice in the original does so in the copy. */
  private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();

  private int depth;

  private DeepCopy() {}

  /** The copy; empty if the value holds something of an unknown kind. */
  static Optional<Object> of(@Nullable Object value) {
    try {
      return Optional.ofNullable(new DeepCopy().copy(value));
    } catch (CloneNotSupportedException
        | ReflectiveOperationException
        | InaccessibleObjectException e) {
      return Optional.empty();
    }
  }

  private @Nullable Object copy(@Nullable Object value)
      throws CloneNotSupportedException, ReflectiveOperationException {
    if (value == null || CONSTANT.contains(value.getClass()) || value instanceof Enum) {
      return value;
    }
    Object copy = copies.get(value);
    if (copy == null) {
      if (++depth > DEEPEST) {
        throw new CloneNotSupportedException();
      }
      copy = rebuild(value);
      depth--;
      copies.put(value, copy);
    }
    return copy;
  }

  private Object rebuild(Object value)
      throws CloneNotSupportedException, ReflectiveOperationException {
    Class<?> type = value.getClass();
    boolean unmodifiable = type.getName().startsWith("java.util.ImmutableCollections");
    if (value instanceof CharGrid grid) {
      return grid.copy();
    }
    if (type.isArray()) {
      return ofArray(value);
    }
    if (type.isRecord()) {
      return ofRecord(value);
    }
    if (value instanceof List<?> list && (unmodifiable || type == ArrayList.class)) {
      return fill(new ArrayList<>(list.size()), list);
    }
    if (value instanceof Set<?> set
        && (unmodifiable || type == HashSet.class || type == LinkedHashSet.class)) {
      return fill(new LinkedHashSet<>(), set);
    }
    if (value instanceof Map<?, ?> map
        && (unmodifiable || type == HashMap.class || type == LinkedHashMap.class)) {
      Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        copy.put(copy(entry.getKey()), copy(entry.getValue()));
      }
      return copy;
    }
    throw new CloneNotSupportedException();
  }

  private Object fill(Collection<@Nullable Object> target, Collection<?> items)
      throws CloneNotSupportedException, ReflectiveOperationException {
    for (Object item : items) {
      target.add(copy(item));
    }
    return target;
  }

  private Object ofArray(Object array)
      throws CloneNotSupportedException, ReflectiveOperationException {
    int length = Array.getLength(array);
    Object copy = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, length);
    if (copy instanceof Object[] items) {
      for (int i = 0; i < length; i++) {
        items[i] = copy(items[i]);
      }
    }
    return copy;
  }

  private Object ofRecord(Object record)
      throws CloneNotSupportedException, ReflectiveOperationException {
    RecordComponent[] components = record.getClass().getRecordComponents();
    Class<?>[] types = new Class<?>[components.length];
    @Nullable Object[] values = new Object[components.length];
    for (int i = 0; i < values.length; i++) {
      Field field = record.getClass().getDeclaredField(components[i].getName());
      field.setAccessible(true);
      types[i] = field.getType();
      values[i] = copy(field.get(record));
    }
    Constructor<?> constructor = record.getClass().getDeclaredConstructor(types);
    constructor.setAccessible(true);
    return constructor.newInstance(values);
  }
}
