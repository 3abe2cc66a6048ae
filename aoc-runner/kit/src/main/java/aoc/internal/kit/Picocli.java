package aoc.internal.kit;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Format;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Runs a tree of picocli commands the way the host expects: help goes to the results stream, bad
 * usage is a {@link BadInputException}, and every other failure is left for the host to report.
 */
public final class Picocli {
  private Picocli() {}

  /**
   * Parses the arguments and calls the chosen command: a callable or method that gives an
   * ExitStatus, or a {@link Report} to print.
   */
  public static ExitStatus run(CommandLine root, List<String> args, Context context)
      throws IOException {
    return run(root, args, context.out(), context.err(), context.colour(), context::format);
  }

  /** The same, for a command that has no context, and whose reports are always text. */
  public static ExitStatus run(
      CommandLine root, List<String> args, PrintWriter out, PrintWriter err, boolean colour)
      throws IOException {
    return run(root, args, out, err, colour, () -> Format.TEXT);
  }

  /** The same, where the format is among the arguments: it is asked for once they are parsed. */
  public static ExitStatus run(
      CommandLine root,
      List<String> args,
      PrintWriter out,
      PrintWriter err,
      boolean colour,
      Supplier<Format> format)
      throws IOException {
    root.setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    addHelp(root);
    ParseResult parsed;
    try {
      parsed = root.parseArgs(args.toArray(String[]::new));
    } catch (ParameterException e) {
      throw usageError(e);
    }
    List<CommandLine> chain = parsed.asCommandLineList();
    CommandLine chosen = chain.get(chain.size() - 1);
    if (chain.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
      chosen.usage(out, colour ? Ansi.ON : Ansi.OFF);
      return ExitStatus.OK;
    }
    Object command = chosen.getCommand();
    if (!(command instanceof Callable) && !(command instanceof Method)) {
      chosen.usage(err, Ansi.OFF);
      return ExitStatus.BAD_INPUT;
    }
    try {
      new RunLast().execute(parsed);
      Object result = chosen.getExecutionResult();
      return result instanceof Report report
          ? report.print(format.get(), out)
          : (ExitStatus) result;
    } catch (ParameterException e) {
      throw usageError(e);
    } catch (ExecutionException e) {
      Throwable cause = e.getCause();
      if (cause instanceof IOException trouble) {
        throw trouble;
      }
      if (cause instanceof Error error) {
        throw error;
      }
      throw cause instanceof RuntimeException unchecked ? unchecked : e;
    }
  }

  /** The subcommands, options or option values that may follow the arguments. */
  public static List<String> complete(CommandLine root, List<String> args) {
    CommandLine current = root;
    for (String arg : args) {
      current = current.getSubcommands().getOrDefault(arg, current);
    }
    CommandSpec spec = current.getCommandSpec();
    OptionSpec open = args.isEmpty() ? null : spec.optionsMap().get(args.get(args.size() - 1));
    if (open != null && open.arity().min() > 0) {
      return candidates(open);
    }
    List<String> words = new ArrayList<>(current.getSubcommands().keySet());
    spec.positionalParameters().forEach(positional -> words.addAll(candidates(positional)));
    spec.options().stream()
        .filter(option -> !option.hidden())
        .forEach(option -> words.add(option.longestName()));
    return words;
  }

  private static List<String> candidates(ArgSpec argument) {
    List<String> words = new ArrayList<>();
    if (argument.completionCandidates() != null) {
      argument.completionCandidates().forEach(word -> words.add(word.toLowerCase(Locale.ROOT)));
    }
    return words;
  }

  private static void addHelp(CommandLine command) {
    CommandSpec spec = command.getCommandSpec();
    spec.usageMessage().sortOptions(false).sortSynopsis(false).width(100).longOptionsMaxWidth(28);
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    command.getSubcommands().values().stream().distinct().forEach(Picocli::addHelp);
  }

  private static BadInputException usageError(ParameterException e) {
    CommandSpec spec = e.getCommandLine().getCommandSpec();
    if (e instanceof UnmatchedArgumentException unmatched && !unmatched.getUnmatched().isEmpty()) {
      String word = unmatched.getUnmatched().get(0);
      if (unmatched.isUnknownOption()) {
        return Names.unknown("option", word, spec.optionsMap().keySet());
      }
      if (!spec.subcommands().isEmpty() && spec.positionalParameters().isEmpty()) {
        return Names.unknown("command", word, spec.subcommands().keySet());
      }
    }
    String problem =
        e.getCause() instanceof BadInputException bad ? bad.getMessage() : e.getMessage();
    return new BadInputException(problem + " (see '" + spec.qualifiedName() + " --help')");
  }
}
