package aoc.internal.core.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.Answer;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.internal.core.catalog.ProgramException;
import aoc.internal.core.program.Python;
import aoc.internal.kit.Child;
import aoc.internal.kit.LetterArt;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * A program in any language as an engine: the input goes to its stdin, and the answer is the last
 * line of its stdout. Earlier lines are its own printing, and go to our stderr.
 *
 * @param printsBoth whether every run ends with both answers, one to a line
 */
record ProgramSolver(
    PuzzleId puzzle,
    String engine,
    Path folder,
    List<String> command,
    List<Part> parts,
    boolean printsBoth,
    List<Parameter> parameters)
    implements Solver {

  @Override
  public Answer part1(Input input) {
    return solve(Part.ONE, input);
  }

  @Override
  public Answer part2(Input input) {
    return solve(Part.TWO, input);
  }

  /** Behind the workspace's Java solver, which is what its user is most likely working on. */
  @Override
  public int preference() {
    return -1;
  }

  private Answer solve(Part part, Input input) {
    if (!parts.contains(part)) {
      return Answer.unsolved();
    }
    Deque<String> lines = run(part, input);
    String last = takeAnswer(lines);
    boolean wantsEarlier = printsBoth && part == Part.ONE && puzzle.parts().size() == 2;
    String answer = wantsEarlier ? takeAnswer(lines) : last;
    if (!printsBoth) {
      lines.forEach(System.err::println);
    }
    return Answer.of(answer);
  }

  /** Removes the last line, or the whole picture if the output ends in letter art. */
  private String takeAnswer(Deque<String> lines) {
    while (!lines.isEmpty() && lines.getLast().isBlank()) {
      lines.removeLast();
    }
    if (lines.isEmpty()) {
      throw new ProgramException(String.join(" ", command) + " printed no answer");
    }
    Deque<String> answer = new ArrayDeque<>();
    for (int rows = LetterArt.rowsAtEnd(List.copyOf(lines)); rows > 0; rows--) {
      answer.addFirst(lines.removeLast());
    }
    return String.join("\n", answer);
  }

  private Deque<String> run(Part part, Input input) {
    Map<String, String> values = new TreeMap<>();
    parameters.forEach(parameter -> values.put(parameter.name(), input.get(parameter)));
    values.putAll(
        Map.of("part", "" + part.number(), "year", "" + puzzle.year(), "day", "" + puzzle.day()));
    List<String> words = new ArrayList<>(command);
    ProcessBuilder builder =
        new ProcessBuilder(words)
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    values.forEach(
        (key, value) -> {
          words.replaceAll(word -> word.replace("{" + key + "}", value));
          builder.environment().put("AOC_" + key.toUpperCase(Locale.ROOT).replace('-', '_'), value);
        });
    Python.adapt(builder);
    try (Child child = new Child(builder)) {
      Process process = child.process();
      feed(process, input);
      Deque<String> lines = ProgramOutput.lastLines(process);
      if (process.waitFor() != 0) {
        lines.forEach(System.err::println);
        throw new ProgramException(
            String.join(" ", words) + " exited with code " + process.exitValue());
      }
      return lines;
    } catch (IOException e) {
      throw new ProgramException("" + e.getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ProgramException("interrupted");
    }
  }

  /** On a thread of its own, since a program may print a pipe's worth before it reads. */
  private static void feed(Process process, Input input) {
    Thread feeder =
        new Thread(
            () -> {
              try (OutputStream stdin = process.getOutputStream()) {
                stdin.write(input.text().getBytes(UTF_8));
              } catch (IOException e) {
                // The program need not read all of its input.
              }
            },
            "program-stdin");
    feeder.setDaemon(true);
    feeder.start();
  }
}
