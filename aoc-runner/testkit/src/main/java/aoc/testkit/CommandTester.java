package aoc.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.Answer;
import aoc.api.BadInputException;
import aoc.api.Command;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Progress;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.api.SolverSource;
import aoc.toolkit.Day;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/**
 * Runs a {@link Command} in this process, with an empty store and the services on the class path.
 *
 * <pre>{@code
 * Outcome outcome = CommandTester.of(new Greet()).format(Format.PLAIN).run("world");
 * assertThat(outcome.out()).isEqualTo("hello world\n");
 * }</pre>
 */
public final class CommandTester {
  /** How a command ended, and what it printed. */
  public record Outcome(ExitStatus status, String out, String err) {}

  private final Command command;
  private final List<Object> extraServices = new ArrayList<>();
  private final Map<PuzzleId, Input> inputs = new HashMap<>();
  private final List<Path> pluginPaths = new ArrayList<>();
  private Format format = Format.TEXT;
  private String stdin = "";

  private CommandTester(Command command) {
    this.command = command;
  }

  /** A tester of this command. */
  public static CommandTester of(Command command) {
    return new CommandTester(command);
  }

  /** Sets what {@code --format} would. */
  public CommandTester format(Format format) {
    this.format = format;
    return this;
  }

  /** Sets standard input. */
  public CommandTester stdin(String text) {
    this.stdin = text;
    return this;
  }

  /** Adds a service, as a plugin would. */
  public CommandTester service(Object provider) {
    extraServices.add(provider);
    return this;
  }

  /**
   * Adds to what {@link Context#pluginPaths} lists. Nothing is loaded: use {@link #service} for
   * that.
   *
   * @since 1.1
   */
  public CommandTester pluginPath(Path path) {
    pluginPaths.add(path);
    return this;
  }

  /** Adds a stored input. */
  public CommandTester input(PuzzleId puzzle, String text) {
    inputs.put(puzzle, Input.of(text));
    return this;
  }

  /** Runs the command, turning bad input and I/O trouble into a status as the host does. */
  public Outcome run(String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    ExitStatus status;
    try {
      status = command.run(List.of(args), context(new PrintWriter(out), new PrintWriter(err)));
    } catch (BadInputException | IOException | UncheckedIOException e) {
      err.append("aoc: ").append(e.getMessage()).append('\n');
      status = e instanceof BadInputException ? ExitStatus.BAD_INPUT : ExitStatus.TROUBLE;
    }
    return new Outcome(status, out.toString(), err.toString());
  }

  private Context context(PrintWriter out, PrintWriter err) {
    InputStream in = new ByteArrayInputStream(stdin.getBytes(UTF_8));
    return new TestContext(
        this, in, out, err, format, /* colour= */ false, List.copyOf(pluginPaths));
  }

  private record TestContext(
      CommandTester tester,
      InputStream in,
      PrintWriter out,
      PrintWriter err,
      Format format,
      boolean colour,
      List<Path> pluginPaths)
      implements Context {
    @Override
    public <T> List<T> services(Class<T> type) {
      return Stream.concat(
              ServiceLoader.load(type).stream().map(ServiceLoader.Provider::get),
              tester.extraServices.stream().filter(type::isInstance).map(type::cast))
          .toList();
    }

    @Override
    public List<Solver> solvers() {
      List<Solver> solvers = new ArrayList<>(services(Solver.class));
      services(Day.class).forEach(day -> solvers.add(day.asSolver()));
      services(SolverSource.class).forEach(source -> solvers.addAll(source.solvers(this)));
      solvers.sort(
          Comparator.comparing(Solver::puzzle)
              .thenComparing(Solver::preference, Comparator.reverseOrder()));
      return solvers;
    }

    @Override
    public Optional<Input> input(PuzzleId puzzle) {
      return Optional.ofNullable(tester.inputs.get(puzzle));
    }

    @Override
    public Optional<Answer> knownAnswer(PuzzleId puzzle, Part part, Input input) {
      return Optional.empty();
    }

    @Override
    public Progress progress(String task) {
      return Progress.NONE;
    }
  }
}
