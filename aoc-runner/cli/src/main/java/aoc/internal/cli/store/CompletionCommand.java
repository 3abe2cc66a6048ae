package aoc.internal.cli.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import aoc.api.ExitStatus;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.core.host.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code aoc completion}. The scripts only pass the words on, so they never go out of date. */
@CommandLine.Command(
    description = {
      "Print the completion script for bash or zsh.",
      "Add to your shell's start-up file: eval \"$(aoc completion bash)\""
    })
public final class CompletionCommand implements BuiltInCommand, Callable<ExitStatus> {
  enum Shell {
    BASH,
    ZSH
  }

  @Parameters(paramLabel = "bash|zsh", description = "Your shell.")
  Shell shell;

  private final Terminal terminal;

  @Inject
  CompletionCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public ExitStatus call() throws IOException {
    try (InputStream script =
        CompletionCommand.class.getResourceAsStream(
            "completion." + shell.name().toLowerCase(Locale.ROOT))) {
      terminal.out().print(new String(requireNonNull(script).readAllBytes(), UTF_8));
    }
    return ExitStatus.OK;
  }
}
