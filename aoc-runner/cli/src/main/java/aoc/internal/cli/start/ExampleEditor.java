package aoc.internal.cli.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.site.ExampleFetcher;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.UserExamples;
import aoc.internal.kit.UserFiles;
import aoc.internal.site.Page;
import aoc.internal.store.Examples;
import aoc.internal.store.Sample;
import dagger.assisted.Assisted;
import dagger.assisted.AssistedFactory;
import dagger.assisted.AssistedInject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The keys that change the examples of a part. Each method says whether it changed anything. */
public final class ExampleEditor {
  @AssistedFactory
  public interface Factory {
    ExampleEditor of(Keyboard keyboard, PuzzleId puzzle, Part part);
  }

  private static final String HOW_TO_READ =
      """
      Your solver must declare it, with the value for your real input in place of 100:
        in Java:     static final Parameter P = Parameter.of("%1$s", 100, "");  and read input.getInt(P)
        in aoc.toml: parameters = { %1$s = 100 }  and put {%1$s} in the command\
      """;

  private static final Pattern PARAMETER = Pattern.compile("([\\w.-]+)\\h*=\\h*(.*)");

  private final UserExamples examples;
  private final ExampleFetcher fetcher;
  private final Terminal terminal;
  private final Examples stored;
  private final Keyboard keyboard;
  private final PuzzleId puzzle;
  private final Part part;

  @AssistedInject
  ExampleEditor(
      @Assisted Keyboard keyboard,
      @Assisted PuzzleId puzzle,
      @Assisted Part part,
      UserExamples examples,
      ExampleFetcher fetcher,
      Terminal terminal) {
    this.examples = examples;
    this.fetcher = fetcher;
    this.terminal = terminal;
    this.stored = examples.stored();
    this.keyboard = keyboard;
    this.puzzle = puzzle;
    this.part = part;
  }

  boolean choose(Page page) {
    return fetcher
        .pick(puzzle, page, part, text -> Optional.of(ask(Question.Kind.LINE, text)))
        .map(found -> keep(Input.of(found.guess().input()), found.guess().expected()))
        .isPresent();
  }

  boolean add() {
    String text =
        ask(
            Question.Kind.TEXT,
            "Type or paste the example, and then Ctrl-D or a line that says "
                + Question.LAST_LINE
                + ":\n");
    if (text.isBlank()) {
      throw givenUp();
    }
    keep(UserFiles.decode(text.getBytes(UTF_8)), askForSome("Its answer to " + part + ": "));
    return true;
  }

  boolean fix() {
    Sample example = which();
    String answer =
        askForSome(example.name() + " expects " + expected(example) + ". The right answer: ");
    keep(example.input(), answer);
    return true;
  }

  boolean setParameter() {
    Sample example = which();
    String reply =
        askForSome("A parameter of " + example.name() + ", such as steps=4 (steps= unsets it): ");
    Matcher setting = PARAMETER.matcher(reply);
    if (!setting.matches()) {
      throw new BadInputException("expected NAME=VALUE, but found '" + reply + "'");
    }
    Map<String, String> parameters = new TreeMap<>(example.input().parameters());
    parameters.put(setting.group(1), setting.group(2));
    parameters.values().remove("");
    String name =
        keep(Input.of(example.input().text()).withParameters(parameters), expected(example));
    if (!name.equals(example.name())) {
      stored.removeAnswer(puzzle, example.name(), part);
    }
    if (!setting.group(2).isEmpty()) {
      terminal.note(HOW_TO_READ.formatted(setting.group(1)));
    }
    return true;
  }

  boolean drop() {
    Sample example = which();
    boolean sure = keyboard.confirm("Drop " + example.name() + " from " + part + "?");
    if (sure) {
      stored.removeAnswer(puzzle, example.name(), part);
    }
    return sure;
  }

  /** For an input that was shrunk. */
  boolean offer(Sample example) {
    boolean wanted = keyboard.confirm("Keep it as an example of " + part + "?");
    if (wanted) {
      keep(example.input(), expected(example));
    }
    return wanted;
  }

  private String keep(Input input, String expected) {
    String name =
        stored.add(
            puzzle,
            input.text().getBytes(UTF_8),
            input.parameters(),
            part,
            expected,
            /* force= */ true);
    terminal.note("Kept as " + name + ", which expects " + expected + " for " + part + ".");
    return name;
  }

  /**
   * The stored example that is meant. Those in the workspace are files, for the player's editor.
   */
  private Sample which() {
    List<Sample> choices =
        stored.of(puzzle).stream().filter(each -> each.answers().containsKey(part)).toList();
    if (choices.isEmpty()) {
      throw new BadInputException(
          "the store has no example of "
              + part
              + ": c chooses one from the page, and a adds one"
              + inFiles());
    }
    if (choices.size() == 1) {
      return choices.get(0);
    }
    for (Sample example : choices) {
      terminal.note(
          "[%s] %s, which expects %s:\n%s"
              .formatted(
                  choices.indexOf(example) + 1,
                  example.name(),
                  expected(example),
                  ExampleFetcher.preview(example.input().text())));
    }
    String number = askForSome("Which one? ");
    return choices.stream()
        .filter(example -> number.equals("" + (choices.indexOf(example) + 1)))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "expected a number from 1 to "
                        + choices.size()
                        + ", but found '"
                        + number
                        + "'"));
  }

  private String inFiles() {
    return examples
        .files()
        .filter(files -> !files.of(puzzle).isEmpty())
        .map(files -> ". Those in " + files.folderOf(puzzle) + " are plain files: edit them there")
        .orElse("");
  }

  private String expected(Sample example) {
    return example.answers().getOrDefault(part, "");
  }

  private String askForSome(String question) {
    return Optional.of(ask(Question.Kind.LINE, question))
        .filter(reply -> !reply.isEmpty())
        .orElseThrow(ExampleEditor::givenUp);
  }

  private String ask(Question.Kind kind, String question) {
    return keyboard.ask(kind, question).orElseThrow(ExampleEditor::givenUp);
  }

  private static BadInputException givenUp() {
    return new BadInputException("nothing was changed");
  }
}
