package aoc.internal.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Format;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

class PicocliTest {
  @Command(name = "greet")
  static final class Greet implements Callable<Report> {
    @Option(names = "--name")
    String name = "world";

    @Override
    public Report call() throws IOException {
      if (name.isEmpty()) {
        throw new IOException("nobody is there");
      }
      return Report.text(out -> out.print("hello " + name)).plain(out -> out.print(name));
    }
  }

  private final StringWriter out = new StringWriter();

  private ExitStatus run(String... args) throws IOException {
    PrintWriter writer = new PrintWriter(out, /* autoFlush= */ true);
    return Picocli.run(
        new CommandLine(new Greet()),
        List.of(args),
        writer,
        writer,
        /* colour= */ false,
        () -> Format.PLAIN);
  }

  @Test
  void printsTheReportThatACommandReturns() throws IOException {
    assertThat(run("--name", "@you")).isEqualTo(ExitStatus.OK);
    assertThat(out).hasToString("@you");
  }

  @Test
  void helpIsAResult() throws IOException {
    assertThat(run("--help")).isEqualTo(ExitStatus.OK);
    assertThat(out.toString()).contains("Usage: greet", "--name");
  }

  @Test
  void aMistypedOptionIsBadInputWithAHint() {
    assertThatThrownBy(() -> run("--nmae"))
        .isInstanceOf(BadInputException.class)
        .hasMessage("unknown option '--nmae': did you mean '--name'?");
  }

  @Test
  void aCommandsFailureReachesTheHostUnwrapped() {
    assertThatThrownBy(() -> run("--name", ""))
        .isInstanceOf(IOException.class)
        .hasMessage("nobody is there");
  }

  @Test
  void completesOptions() {
    assertThat(Picocli.complete(new CommandLine(new Greet()), List.of())).containsExactly("--name");
  }
}
