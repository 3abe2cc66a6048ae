package aoc.internal.sat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A make of SAT solver.
 *
 * <pre>{@code
 * SatSolver solver = Backend.SAT4J.newSolver();
 * solver.add(1, -2);
 * if (solver.solve(Budget.of(Duration.ofSeconds(5)), 2) == SATISFIABLE) { solver.value(1); }
 * }</pre>
 */
public final class Backend {
  /** Built in and incremental: what it learns in one solve serves the next. */
  public static final Backend SAT4J = new Backend("sat4j", () -> new Sat4jSolver());

  /** The programs that are used when they are on the path. */
  public static final List<String> PROGRAMS = List.of("cadical", "cryptominisat5", "kissat");

  private final String name;
  private final Supplier<SatSolver> factory;

  /** A backend whose solvers come from the factory. */
  public Backend(String name, Supplier<SatSolver> factory) {
    this.name = name;
    this.factory = factory;
  }

  /** A program that reads DIMACS on standard input, and is started afresh for every solve. */
  public static Backend program(String name, List<String> command) {
    return new Backend(name, () -> new DimacsSolver(name, command));
  }

  /** Sat4j, then whichever of {@link #PROGRAMS} are on the path. */
  public static List<Backend> available() {
    return available(Objects.requireNonNullElse(System.getenv("PATH"), ""));
  }

  static List<Backend> available(String searchPath) {
    List<Backend> backends = new ArrayList<>(List.of(SAT4J));
    for (String name : PROGRAMS) {
      Stream.of(searchPath.split(File.pathSeparator, -1))
          .filter(folder -> !folder.isEmpty())
          .flatMap(folder -> Stream.of(new File(folder, name), new File(folder, name + ".exe")))
          .filter(File::isFile)
          .map(File::toPath)
          .filter(Files::isExecutable)
          .map(Path::toString)
          .findFirst()
          .ifPresent(file -> backends.add(program(name, List.of(file))));
    }
    return backends;
  }

  /** The name that users know it by. */
  public String name() {
    return name;
  }

  /** A solver with no clauses yet. */
  public SatSolver newSolver() {
    return factory.get();
  }

  @Override
  public String toString() {
    return name;
  }
}
