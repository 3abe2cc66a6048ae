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
import java.lang.reflect.InvocationTargetException;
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
 * A {@code main} for a class that has no usable one. In the program's own JVM, it calls the class's
 * methods in turn, and prints what the last one returns.
 *
 * <p>A parameter of a method or constructor gets the input from stdin, in the form that its type
 * asks for. Its class file is copied out alone, so it uses nothing but the JDK.
 */
final class PartCaller {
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
          Scanner.class,
          BufferedReader.class,
          Reader.class,
          InputStream.class,
          Path.class,
          File.class,
          int.class,
          boolean.class);

  private final String text;
  private final List<String> arguments;

  private PartCaller(String text, List<String> arguments) {
    this.text = text;
    this.arguments = arguments;
  }

  /** Takes a class, its methods with commas between, and at most a text for String parameters. */
  public static void main(String[] args) throws Throwable {
    PartCaller caller =
        new PartCaller(
            new String(System.in.readAllBytes(), UTF_8), List.of(args).subList(2, args.length));
    Class<?> type =
        Class.forName(args[0], /* initialize= */ true, ClassLoader.getSystemClassLoader());
    Object instance = null;
    Object result = null;
    try {
      for (String name : args[1].split(",", -1)) {
        Method method = find(type, name);
        if (instance == null && !Modifier.isStatic(method.getModifiers())) {
          instance = caller.create(type);
        }
        result = method.invoke(instance, caller.valuesFor(method));
      }
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
    if (result != null) {
      System.out.println();
      System.out.println(result instanceof Optional<?> optional ? optional.orElseThrow() : result);
    }
  }

  /** Kotlin compiles a function inside {@code main} to a method named after both. */
  private static Method find(Class<?> type, String name) throws NoSuchMethodException {
    List<Method> methods = new ArrayList<>(List.of(type.getMethods()));
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      methods.addAll(List.of(each.getDeclaredMethods()));
    }
    return simplest(
            methods.stream()
                .filter(
                    method ->
                        !method.isBridge()
                            && List.of(name, "main$" + name).contains(method.getName())))
        .orElseThrow(
            () ->
                new NoSuchMethodException(
                    type.getName() + " has no method " + name + " that can be given the input"));
  }

  private Object create(Class<?> type) throws ReflectiveOperationException, IOException {
    Constructor<?> constructor =
        simplest(Stream.of(type.getDeclaredConstructors()))
            .orElseThrow(
                () ->
                    new NoSuchMethodException(
                        type.getName() + " has no constructor that can be given the input"));
    return constructor.newInstance(valuesFor(constructor));
  }

  private static <T extends Executable> Optional<T> simplest(Stream<T> choices) {
    return choices
        .filter(
            each -> GIVEN.containsAll(List.of(each.getParameterTypes())) && each.trySetAccessible())
        .min(
            Comparator.<T>comparingInt(Executable::getParameterCount)
                .thenComparing(Executable::toString));
  }

  private Object[] valuesFor(Executable target) throws IOException {
    List<Object> values = new ArrayList<>();
    for (java.lang.reflect.Parameter parameter : target.getParameters()) {
      boolean wantsNumbers =
          parameter.getParameterizedType().getTypeName().endsWith("<java.lang.Integer>");
      values.add(
          wantsNumbers
              ? new ArrayList<>(text.lines().map(Integer::valueOf).toList())
              : valueFor(parameter.getType()));
    }
    return values.toArray();
  }

  private Object valueFor(Class<?> type) throws IOException {
    return switch (type.getSimpleName()) {
      case "String" -> arguments.isEmpty() ? text : arguments.get(0);
      case "String[]" -> text.lines().toArray(String[]::new);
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
}
