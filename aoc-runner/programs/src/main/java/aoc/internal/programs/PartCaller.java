package aoc.internal.programs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code main} for a class that has no usable one. In the program's own JVM, it calls the class's
 * methods in turn, and prints what the last one returns.
 *
 * <p>A method that takes what the first one returned gets that, as {@code part1(Grid)} does after
 * {@code Grid parse(String)}. Any other gets the input from stdin, as {@link PartArguments}. Its
 * class file is copied out with that one alone, so it uses nothing else but the JDK.
 */
final class PartCaller {
  private final Class<?> type;
  private final PartArguments arguments;
  private @Nullable Object instance;

  private PartCaller(Class<?> type, PartArguments arguments) {
    this.type = type;
    this.arguments = arguments;
  }

  /** Takes a class, its methods with commas between, and at most a text for String parameters. */
  public static void main(String[] args) throws Throwable {
    String text = new String(System.in.readAllBytes(), UTF_8);
    PartCaller caller =
        new PartCaller(
            Class.forName(args[0], /* initialize= */ true, ClassLoader.getSystemClassLoader()),
            new PartArguments(text, args.length > 2 ? args[2] : text));
    try {
      List<String> names = List.of(args[1].split(",", -1));
      Object first = caller.call(names.get(0), null);
      // An answer to part 1 is no input for part 2, even if both are strings.
      Object parsed = names.get(0).matches("(?i).*(1|one|first|part_?a).*") ? null : first;
      Object result = first;
      for (String name : names.subList(1, names.size())) {
        result = caller.call(name, parsed);
      }
      if (result != null) {
        System.out.println();
        System.out.println(shown(result));
      }
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  private @Nullable Object call(String name, @Nullable Object parsed)
      throws ReflectiveOperationException, IOException {
    Optional<Method> taker = named(name).filter(method -> takes(method, parsed)).findFirst();
    Method method =
        taker
            .or(() -> PartArguments.simplest(named(name)))
            .orElseThrow(() -> lacks("method " + name));
    if (instance == null && !Modifier.isStatic(method.getModifiers())) {
      Constructor<?> constructor =
          PartArguments.simplest(Stream.of(type.getDeclaredConstructors()))
              .orElseThrow(() -> lacks("constructor"));
      instance = constructor.newInstance(arguments.valuesFor(constructor));
    }
    return method.invoke(
        instance, taker.isPresent() ? new Object[] {parsed} : arguments.valuesFor(method));
  }

  /** Kotlin compiles a function inside {@code main} to a method named after both. */
  private Stream<Method> named(String name) {
    List<Method> methods = new ArrayList<>(List.of(type.getMethods()));
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      methods.addAll(List.of(each.getDeclaredMethods()));
    }
    return methods.stream()
        .filter(each -> !each.isBridge() && List.of(name, "main$" + name).contains(each.getName()));
  }

  private static boolean takes(Method method, @Nullable Object value) {
    return method.getParameterCount() == 1
        && MethodType.methodType(method.getParameterTypes()[0])
            .wrap()
            .returnType()
            .isInstance(value)
        && method.trySetAccessible();
  }

  private NoSuchMethodException lacks(String what) {
    return new NoSuchMethodException(
        type.getName() + " has no " + what + " that can be given the input");
  }

  /** An answer that is wrapped in a type with no text of its own is shown as its fields. */
  private static String shown(Object result) throws ReflectiveOperationException {
    if (result instanceof Optional<?> optional) {
      return shown(optional.orElseThrow());
    }
    if (result.getClass().getMethod("toString").getDeclaringClass() != Object.class) {
      return result.toString();
    }
    List<String> fields = new ArrayList<>();
    for (Field field : result.getClass().getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
        fields.add(field.getName() + ": " + field.get(result));
      }
    }
    return String.join("\n", fields);
  }
}
