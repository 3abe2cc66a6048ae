package aoc.internal.core.catalog;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.util.ServiceConfigurationError;

/** Puts what other people's code threw into one line. */
public final class Failures {
  private Failures() {}

  /** The exception, its message, and the innermost place outside the JDK and the runner. */
  public static String describe(Throwable thrown) {
    try {
      return summary(thrown);
    } catch (RuntimeException | Error alsoThrown) {
      return thrown.getClass().getSimpleName() + ", whose own methods throw";
    }
  }

  private static String summary(Throwable thrown) {
    Throwable failure = unwrapped(thrown);
    if (failure instanceof ServiceConfigurationError || failure instanceof ProgramException) {
      return "" + failure.getMessage();
    }
    if (failure instanceof NoClassDefFoundError
        && failure.getCause() instanceof ClassNotFoundException missing) {
      String name = "" + missing.getMessage();
      return ClassLoader.getSystemResource(name.replace('.', '/') + ".class") != null
          ? "the class "
              + name
              + " is missing: aoc hides its own copy from plugins, which must bring their libraries with them"
          : "the class " + name + " is missing";
    }
    if (failure instanceof OutOfMemoryError) {
      return "ran out of memory (the heap is "
          + (Runtime.getRuntime().maxMemory() >> 20)
          + " MiB; raise it with AOC_JAVA_OPTS=-Xmx16g)";
    }
    String message = failure.getMessage() == null ? "" : ": " + failure.getMessage();
    return failure.getClass().getSimpleName() + message + place(failure.getStackTrace());
  }

  /** As {@link #describe}, without the message, which may quote an input. */
  public static String gist(Throwable thrown) {
    try {
      Throwable failure = unwrapped(thrown);
      return failure instanceof ProgramException program
          ? program.gist()
          : failure.getClass().getSimpleName() + place(failure.getStackTrace());
    } catch (RuntimeException | Error alsoThrown) {
      return thrown.getClass().getSimpleName();
    }
  }

  /** The stack trace, for {@code --debug}. */
  public static String trace(Throwable thrown) {
    StringWriter trace = new StringWriter();
    try {
      thrown.printStackTrace(new PrintWriter(trace));
    } catch (RuntimeException | Error alsoThrown) {
      trace.write(describe(thrown));
    }
    return trace.toString();
  }

  private static Throwable unwrapped(Throwable thrown) {
    Throwable failure = thrown;
    while (isWrapper(failure) && failure.getCause() != null) {
      failure = failure.getCause();
    }
    return failure;
  }

  private static boolean isWrapper(Throwable thrown) {
    return thrown instanceof ServiceConfigurationError
        || thrown instanceof InvocationTargetException
        || thrown instanceof ExceptionInInitializerError
        || (thrown instanceof IllegalStateException
            && thrown.getCause() instanceof ReflectiveOperationException);
  }

  /** The innermost of the user's places, as " (Day01.java:9)"; or nothing. */
  private static String place(StackTraceElement[] stack) {
    return Whereabouts.suffix(Whereabouts.in(stack));
  }
}
