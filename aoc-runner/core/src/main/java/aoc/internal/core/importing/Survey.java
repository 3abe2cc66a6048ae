package aoc.internal.core.importing;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.kit.LetterArt;
import aoc.internal.kit.StandIns;
import aoc.internal.kit.TextFile;
import aoc.internal.kit.UserFiles;
import aoc.internal.store.Answers;
import aoc.internal.store.Guesses.Guess;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a folder turned out to hold. No token gets in: a folder named by one is shown masked. */
public final class Survey {
  /**
   * Whose files these are.
   *
   * @param label a name that is safe to show and to use for a profile
   * @param id the site's number for the account, or nothing
   * @param current whether this is the account that the other tool was logged in to
   */
  public record Account(String label, String id, boolean current) {
    public static final Account UNKNOWN = new Account("", "", /* current= */ true);
  }

  /**
   * An input, with what is known about it.
   *
   * @param recorded the parts whose answer an engine gave, and nobody confirmed
   */
  public record Find(
      String file,
      Account account,
      PuzzleId puzzle,
      Supplier<byte[]> bytes,
      Map<Part, String> answers,
      Set<Part> recorded,
      List<Guess> guesses) {}

  /** A file that was passed over, and why. */
  public record Remark(String file, String reason) {}

  private static final Pattern TOKEN = Pattern.compile("[0-9a-fA-F]{32,}");
  private static final Set<String> NOT_INPUTS =
      Set.of("target", "build", "node_modules", "venv", "__pycache__");
  private static final int DEEPEST = 8;

  private final Path root;
  private final List<Find> finds = new ArrayList<>();
  private final List<Remark> skipped = new ArrayList<>();
  private final List<Remark> unplaced = new ArrayList<>();
  private final Set<String> secrets = new HashSet<>();

  private Survey(Path root) {
    this.root = root;
  }

  /**
   * Looks through a folder. The year, unless 0, places files that name none, and excludes others.
   */
  public static Survey of(Path folder, int year) {
    Path start = folder.toAbsolutePath().normalize();
    boolean memo = start.endsWith(AocdCache.MEMO) && Files.isRegularFile(start);
    Survey survey = new Survey(memo ? requireNonNull(start.getParent()) : start);
    if (!memo && !Files.isDirectory(start)) {
      throw new BadInputException(
          survey.mask(folder + " is not a folder; for one file use: aoc input add YEAR DAY FILE"));
    }
    List<Path> files = new ArrayList<>();
    if (memo) {
      files.add(start);
    } else {
      survey.gather(start, 0, files);
    }
    List<Path> rest = new AocdCache(survey, survey.root).take(files);
    new PlainFolder(survey, survey.root, year).take(rest);
    for (Find find : List.copyOf(survey.finds)) {
      if (year != 0 && find.puzzle().year() != year) {
        survey.finds.remove(find);
        survey.skipped.add(
            new Remark(find.file(), "it is for " + find.puzzle().year() + ", not " + year));
      }
    }
    survey.finds.sort(
        Comparator.comparing((Find find) -> find.account().label()).thenComparing(Find::puzzle));
    return survey;
  }

  public List<Find> finds() {
    return finds;
  }

  public List<Remark> skipped() {
    return skipped;
  }

  public List<Remark> unplaced() {
    return unplaced;
  }

  static boolean looksLikeToken(String name) {
    return TOKEN.matcher(name).matches();
  }

  void keepSecret(String name) {
    secrets.add(name);
  }

  void found(
      Path file,
      Account account,
      int year,
      int day,
      Map<Part, String> answers,
      List<Guess> guesses) {
    found(file, account, year, day, () -> bytes(file), answers, guesses);
  }

  void found(
      Path file,
      Account account,
      int year,
      int day,
      Supplier<byte[]> bytes,
      Map<Part, String> answers,
      List<Guess> guesses) {
    try {
      finds.add(
          new Find(
              show(file), account, new PuzzleId(year, day), bytes, answers, Set.of(), guesses));
    } catch (BadInputException e) {
      cannotPlace(file, e.getMessage());
    }
  }

  void skip(Path file, String reason) {
    skipped.add(new Remark(show(file), mask(reason)));
  }

  void cannotPlace(Path file, String reason) {
    unplaced.add(new Remark(show(file), mask(reason)));
  }

  /** A side file's text; empty if it is absent, or unreadable, which is noted. */
  Optional<String> text(Path file) {
    try {
      return Files.isRegularFile(file)
          ? Optional.of(TextFile.decode(bytes(file)).text())
          : Optional.empty();
    } catch (BadInputException e) {
      skip(file, e.getMessage());
      return Optional.empty();
    }
  }

  /**
   * The answer that a side file holds; empty if it is absent or blank, or no answer, which is
   * noted.
   */
  Optional<String> answer(Path file) {
    try {
      if (!Files.isRegularFile(file) || StandIns.isBlank(bytes(file))) {
        return Optional.empty();
      }
      String answer = LetterArt.read(UserFiles.decode(bytes(file)).text().stripTrailing()).strip();
      Answers.check(answer);
      if (answer.indexOf('\n') < 0) {
        return Optional.of(answer);
      }
      skip(file, "it has several lines, so it is no answer");
    } catch (BadInputException e) {
      skip(file, e.getMessage());
    }
    return Optional.empty();
  }

  private byte[] bytes(Path file) {
    try {
      return UserFiles.bytes(file.toString(), InputStream.nullInputStream());
    } catch (BadInputException e) {
      throw new BadInputException(mask(e.getMessage()));
    }
  }

  private String show(Path file) {
    return mask(root.relativize(file).toString());
  }

  private String mask(String text) {
    String masked = TOKEN.matcher(text).replaceAll("<token>");
    for (String secret : secrets) {
      masked = masked.replace(secret + File.separator, "<token>" + File.separator);
    }
    return masked;
  }

  private void gather(Path folder, int depth, List<Path> files) {
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        String name = "" + entry.getFileName();
        if (name.startsWith(".") && !name.equals(AocdCache.MEMO)) {
          continue;
        }
        if (Files.isRegularFile(entry)) {
          files.add(entry);
        } else if (Files.isDirectory(entry) && depth < DEEPEST && !NOT_INPUTS.contains(name)) {
          gather(entry, depth + 1, files);
        } else if (!Files.exists(entry)) {
          skip(entry, "a link to a file that is missing");
        }
      }
    } catch (IOException e) {
      skip(folder, UserFiles.reason(e));
    }
  }
}
