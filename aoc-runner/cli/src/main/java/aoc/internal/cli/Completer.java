package aoc.internal.cli;

import aoc.api.ExitStatus;
import aoc.api.Solver;
import aoc.internal.core.host.Host;
import aoc.internal.core.store.Profile;
import aoc.internal.core.store.Store;
import aoc.internal.kit.Picocli;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.inject.Inject;

/** Tells the shell which words may come next. When it prints none, the shell offers files. */
final class Completer {
  private static final Set<String> TAKE_A_PUZZLE =
      Set.of("run", "verify", "list", "bench", "submit", "read");

  private final BuiltIns builtIns;
  private final PluginCommands pluginCommands;
  private final Host host;
  private final Store store;

  @Inject
  Completer(
      BuiltIns builtIns, PluginCommands pluginCommands, Host host, Store store, Warnings warnings) {
    this.builtIns = builtIns;
    this.pluginCommands = pluginCommands;
    this.host = host;
    this.store = store;
    warnings.mute();
  }

  /** Prints the candidates for the last word, which is the one being typed and may be empty. */
  ExitStatus print(List<String> words) {
    String prefix = words.isEmpty() ? "" : words.get(words.size() - 1);
    candidates(words.subList(0, Math.max(0, words.size() - 1)))
        .filter(word -> word.startsWith(prefix) && word.startsWith("-") == prefix.startsWith("-"))
        .distinct()
        .forEach(host.out()::println);
    return ExitStatus.OK;
  }

  private Stream<String> candidates(List<String> before) {
    return switch (before.isEmpty() ? "" : before.get(before.size() - 1)) {
      case "--format" -> Stream.of("text", "plain", "json");
      case "--profile" -> store.profiles().stream().map(Profile::name);
      case "--plugin" -> Stream.empty();
      case "--part" -> Stream.of("1", "2");
      default ->
          Stream.concat(
              ofCommand(GlobalOptions.parse(before).rest()),
              Stream.of("--format", "--profile", "--plugin", "--debug", "--help"));
    };
  }

  private Stream<String> ofCommand(List<String> words) {
    if (words.isEmpty()) {
      return Stream.concat(Dispatcher.BUILT_IN.stream(), pluginCommands.byName().keySet().stream());
    }
    String name = words.get(0);
    List<String> args = words.subList(1, words.size());
    List<String> own =
        Dispatcher.BUILT_IN.contains(name)
            ? Picocli.complete(builtIns.commandLine(name), args)
            : Optional.ofNullable(pluginCommands.byName().get(name))
                .map(command -> command.complete(args, host))
                .orElse(List.of());
    return Stream.concat(
        own.stream(), TAKE_A_PUZZLE.contains(name) ? ofPuzzle(args) : Stream.empty());
  }

  private Stream<String> ofPuzzle(List<String> args) {
    List<String> numbers = args.stream().takeWhile(arg -> arg.matches("\\d+")).toList();
    Stream<Solver> matching =
        host.solvers().stream()
            .filter(
                solver -> numbers.isEmpty() || numbers.get(0).equals("" + solver.puzzle().year()))
            .filter(
                solver -> numbers.size() < 2 || numbers.get(1).equals("" + solver.puzzle().day()));
    if (!args.isEmpty() && args.get(args.size() - 1).equals("--engine")) {
      return Stream.concat(matching.map(Solver::engine), Stream.of("all"));
    }
    return args.size() > 1 || numbers.size() < args.size()
        ? Stream.empty()
        : matching.map(
            solver -> "" + (args.isEmpty() ? solver.puzzle().year() : solver.puzzle().day()));
  }
}
