package aoc.internal.core.catalog;

import aoc.api.Answer;
import aoc.api.Example;
import aoc.api.Parameter;
import aoc.api.Part;
import aoc.api.PuzzleId;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Tells from a class's declared fields whether it could remember anything. When in doubt it says
 * yes, which only costs time: a {@code final int} is constant, but a {@code final List} may not be.
 */
public final class Mutability {
  private static final Set<Class<?>> CONSTANT =
      Set.of(
          String.class,
          Integer.class,
          Long.class,
          Character.class,
          Boolean.class,
          BigInteger.class,
          Pattern.class,
          Answer.class,
          Example.class,
          Parameter.class,
          Part.class,
          PuzzleId.class);

  private static final ClassValue<Boolean> HOLDS_STATE =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return hasVariable(type, field -> true, new HashSet<>());
        }
      };

  private Mutability() {}

  /** Whether any field of a class can change, static or not. */
  public static boolean holdsState(Class<?> type) {
    return HOLDS_STATE.get(type);
  }

  /** Whether any static field of a class can change. */
  public static boolean holdsStaticState(Class<?> type) {
    return holdsState(type) && hasVariable(type, Mutability::isStatic, new HashSet<>());
  }

  private static boolean hasVariable(Class<?> type, Predicate<Field> counts, Set<Class<?>> seen) {
    try {
      for (Class<?> owner = type;
          owner != null && owner != Enum.class;
          owner = owner.getSuperclass()) {
        for (Field field : owner.getDeclaredFields()) {
          // The compiler's own static fields, such as an enum's values, never change.
          if (counts.test(field)
              && !(field.isSynthetic() && isStatic(field))
              && !(Modifier.isFinal(field.getModifiers()) && isConstant(field.getType(), seen))) {
            return true;
          }
        }
      }
      return false;
    } catch (LinkageError fieldOfAMissingClass) {
      return true;
    }
  }

  private static boolean isConstant(Class<?> type, Set<Class<?>> seen) {
    if (type.isPrimitive() || CONSTANT.contains(type)) {
      return true;
    }
    return !type.isArray()
        && Modifier.isFinal(type.getModifiers())
        && (!seen.add(type) || !hasVariable(type, field -> !isStatic(field), seen));
  }

  private static boolean isStatic(Field field) {
    return Modifier.isStatic(field.getModifiers());
  }
}
