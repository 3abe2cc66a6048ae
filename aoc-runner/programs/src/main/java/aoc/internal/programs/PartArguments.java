package aoc.internal.programs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.stream.Stream;

/**
 * Makes the arguments of a part's method out of the input. A parameter gets it in the form that its
 * type asks for. A type of the program's own, such as {@code Grid}, is made by a constructor or
 * static method of that type which can be given the input in turn.
 *
 * <p>Its class file is copied out alone, so it uses nothing but the JDK.
 */
final class PartArguments {
  /** The property that names a file to write, for a parameter that wants one. */
  static final String INPUT_FILE = "aoc.input.file";

  private static final List<Class<?>> GIVEN =
      List.of(
          String.class,
          List.class,
          Collection.class,
          Iterable.class,
          ArrayList.class,
          Stream.class,
          String[].class,
          char[][].class,
          Scanner.class,
          BufferedReader.class,
          Reader.class,
          InputStream.class,
          Path.class,
          File.class,
          int.class,
          boolean.class);

  private final String text;
  private final String string;

  /** A parameter of type String gets {@code string}, which may be a file's name. */
  PartArguments(String text, String string) {
    this.text = text;
    this.string = string;
  }

  /** Of those that can be given the input, the one with the fewest parameters. */
  static <T extends Executable> Optional<T> simplest(Stream<T> choices) {
    return choices
        .filter(
            each ->
                Stream.of(each.getParameterTypes())
                        .allMatch(type -> GIVEN.contains(type) || makerOf(type).isPresent())
                    && each.trySetAccessible())
        .min(
            Comparator.<T>comparingInt(Executable::getParameterCount)
                .thenComparing(Executable::toString));
  }

  Object[] valuesFor(Executable target) throws IOException, ReflectiveOperationException {
    List<Object> values = new ArrayList<>();
    for (java.lang.reflect.Parameter parameter : target.getParameters()) {
      String element = parameter.getParameterizedType().getTypeName().replaceFirst("[^<]*", "");
      values.add(
          switch (element) {
            case "<java.lang.Integer>" ->
                new ArrayList<>(text.lines().map(Integer::valueOf).toList());
            case "<java.lang.Long>" -> new ArrayList<>(text.lines().map(Long::valueOf).toList());
            default -> valueFor(parameter.getType());
          });
    }
    return values.toArray();
  }

  private Object valueFor(Class<?> type) throws IOException, ReflectiveOperationException {
    if (!GIVEN.contains(type)) {
      Executable maker = makerOf(type).orElseThrow();
      return maker instanceof Method method
          ? method.invoke(null, valuesFor(maker))
          : ((Constructor<?>) maker).newInstance(valuesFor(maker));
    }
    return switch (type.getSimpleName()) {
      case "String" -> string;
      case "String[]" -> text.lines().toArray(String[]::new);
      case "char[][]" -> text.lines().map(String::toCharArray).toArray(char[][]::new);
      case "Stream" -> text.lines();
      case "Scanner" -> new Scanner(text);
      case "Reader", "BufferedReader" -> new BufferedReader(new StringReader(text));
      case "InputStream" -> new ByteArrayInputStream(text.getBytes(UTF_8));
      case "Path" -> Files.writeString(Path.of(System.getProperty(INPUT_FILE)), text);
      case "File" -> Files.writeString(Path.of(System.getProperty(INPUT_FILE)), text).toFile();
      case "int" -> Integer.parseInt(System.getenv("AOC_DAY"));
      case "boolean" -> false; // Such a flag usually asks for the example, or for tracing.
      default -> new ArrayList<>(text.lines().toList());
    };
  }

  /** A static method such as {@code parse} comes first: it knows more than the constructor. */
  private static Optional<Executable> makerOf(Class<?> type) {
    if (type.getClassLoader() == null || type.isEnum()) {
      return Optional.empty();
    }
    Stream<Executable> factories =
        Stream.of(type.getDeclaredMethods())
            .filter(each -> Modifier.isStatic(each.getModifiers()) && each.getReturnType() == type)
            .sorted(Comparator.comparing(Method::toString))
            .map(Executable.class::cast);
    return Stream.concat(factories, Stream.of(type.getDeclaredConstructors()))
        .filter(
            each ->
                each.getParameterCount() == 1
                    && GIVEN.contains(each.getParameterTypes()[0])
                    && !each.getParameterTypes()[0].isPrimitive()
                    && each.trySetAccessible())
        .findFirst();
  }
}
