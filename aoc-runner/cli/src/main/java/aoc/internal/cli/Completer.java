package aoc.internal.cli;

import aoc.api.ExitStatus;
import aoc.api.Solver;
import aoc.internal.cli.common.BuiltIns;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.PluginCommands;
import aoc.internal.cli.common.Warnings;
import aoc.internal.core.host.Host;
import aoc.internal.kit.Picocli;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import java.util.List;
import java.util.stream.Stream;
import javax.inject.Inject;
import picocli.CommandLine;

/** Tells the shell which words may come next. When it prints none, the shell offers files. */
final class Completer {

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
      case "--level" -> Stream.of("1", "2", "3");
      default ->
          Stream.concat(
              ofCommand(GlobalOptions.parse(before).rest()),
              Stream.of("--format", "--profile", "--plugin", "--reveal", "--debug", "--help"));
    };
  }

  private Stream<String> ofCommand(List<String> words) {
    if (words.isEmpty()) {
      return Stream.concat(builtIns.names().stream(), pluginCommands.byName().keySet().stream());
    }
    String name = words.get(0);
    List<String> args = words.subList(1, words.size());
    if (!builtIns.names().contains(name)) {
      return Stream.ofNullable(pluginCommands.byName().get(name))
          .flatMap(command -> command.complete(args, host).stream());
    }
    CommandLine command = builtIns.commandLine(name);
    return Stream.concat(
        Picocli.complete(command, args).stream(),
        BuiltIns.takesPuzzle(command) ? ofPuzzle(args) : Stream.empty());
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
