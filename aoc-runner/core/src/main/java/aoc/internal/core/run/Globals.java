package aoc.internal.core.run;

import java.io.PrintStream;
import java.util.Locale;
import java.util.Properties;

/** The settings of the whole JVM that solvers are known to change, so that they can be put back. */
record Globals(Properties properties, Locale locale, PrintStream out, PrintStream err) {
  static Globals now() {
    return new Globals(
        (Properties) System.getProperties().clone(), Locale.getDefault(), System.out, System.err);
  }

  void restore() {
    System.setProperties(properties);
    Locale.setDefault(locale);
    System.setOut(out);
    System.setErr(err);
  }
}
