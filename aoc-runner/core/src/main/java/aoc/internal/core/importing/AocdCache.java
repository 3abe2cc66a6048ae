package aoc.internal.core.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import aoc.api.Part;
import aoc.internal.core.importing.Survey.Account;
import aoc.internal.site.Reply;
import aoc.internal.store.Guesses.Guess;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the cache of aocd (advent-of-code-data) in each layout that it has had. Each account has a
 * folder, named {@code provider.name.id}, or before version 1.0 by its secret token.
 */
final class AocdCache {
  /** Version 0.4 kept everything in this one file. */
  static final String MEMO = ".aocd_memo.json";

  private static final Pattern INPUT = Pattern.compile("(20\\d\\d)_(\\d\\d)_input\\.txt");
  private static final Pattern OLD_INPUT = Pattern.compile("(\\d\\d?)\\.txt");
  private static final Pattern SIDE_FILE =
      Pattern.compile("(?:20\\d\\d_)?\\d\\d?(?:[ab]_(?:bad_)?answers?\\.txt|_post\\.json)");
  private static final Pattern MEMO_KEY =
      Pattern.compile(".*/(20\\d\\d)/day/(\\d\\d?)/input\\?session=(.+)");
  private static final Pattern NAMED_ACCOUNT = Pattern.compile("[a-z]+\\..*\\.(\\d+)");
  private static final Set<String> TOKEN_FILES = Set.of("token", "tokens.json", "token2id.json");

  private final Survey survey;
  private final Path root;
  private final Map<String, Account> accounts = new HashMap<>();
  private final Map<String, Object> accountOfToken;
  private final String currentToken;

  AocdCache(Survey survey, Path root) {
    this.survey = survey;
    this.root = root;
    this.accountOfToken = json(root.resolve("token2id.json"), JSON.std::mapFrom).orElse(Map.of());
    this.currentToken =
        survey
            .text(root.resolve("token"))
            .flatMap(text -> Pattern.compile("\\s+").splitAsStream(text.strip()).findFirst())
            .orElse("");
  }

  /** Takes the files that are aocd's, and returns the rest. */
  List<Path> take(List<Path> files) {
    Set<Path> accountFolders = new HashSet<>();
    files.forEach(file -> accountFolder(file).ifPresent(accountFolders::add));
    accountFolders.stream()
        .map(AocdCache::nameOf)
        .filter(name -> !NAMED_ACCOUNT.matcher(name).matches())
        .forEach(survey::keepSecret);
    List<Path> rest = new ArrayList<>();
    for (Path file : files) {
      String name = nameOf(file);
      Optional<Path> folder = accountFolder(file);
      if (name.equals(MEMO)) {
        takeMemo(file);
      } else if (folder.isPresent() && !SIDE_FILE.matcher(name).matches()) {
        takeInput(file, account(nameOf(folder.get())));
      } else if (TOKEN_FILES.contains(name)) {
        survey.skip(file, "it holds a token, which is never imported");
      } else if (name.endsWith("_example_input.txt")) {
        survey.skip(file, "an example");
      } else if (folder.isEmpty()
          && !file.startsWith(root.resolve("titles"))
          && !file.startsWith(root.resolve("prose"))) {
        rest.add(file);
      }
    }
    return rest;
  }

  /** The account's folder, if the file is an input or an answer in one of aocd's layouts. */
  private Optional<Path> accountFolder(Path file) {
    String name = nameOf(file);
    Path parent = requireNonNull(file.getParent());
    boolean sideFile = SIDE_FILE.matcher(name).matches();
    boolean inCache = nameOf(root).equals("aocd") || !currentToken.isEmpty();
    if (INPUT.matcher(name).matches() || (sideFile && name.matches("20\\d\\d_.*"))) {
      // People name plain files like this too, and keep them in folders such as 2020 or inputs.
      return Optional.of(parent)
          .filter(
              folder -> inCache || !nameOf(folder).matches("(?i)\\D*20\\d\\d\\D*|inputs?|data"));
    }
    if (!nameOf(parent).matches("20\\d\\d") || !(sideFile || OLD_INPUT.matcher(name).matches())) {
      return Optional.empty();
    }
    boolean answered =
        sideFile || Files.exists(file.resolveSibling(name.replace(".txt", "a_answer.txt")));
    return Optional.ofNullable(parent.getParent())
        .filter(folder -> inCache || answered || Survey.looksLikeToken(nameOf(folder)));
  }

  private Account account(String folderName) {
    String name = "" + accountOfToken.getOrDefault(folderName, folderName);
    Matcher named = NAMED_ACCOUNT.matcher(name);
    boolean current = name.equals(accountOfToken.getOrDefault(currentToken, currentToken));
    int number = accounts.size() + 1;
    return accounts.computeIfAbsent(
        name,
        unused ->
            named.matches()
                ? new Account(name.replaceAll("[^A-Za-z0-9.]+", "-"), named.group(1), current)
                : new Account("aocd-" + number, "", current));
  }

  private void takeInput(Path file, Account account) {
    Matcher input = INPUT.matcher(nameOf(file));
    boolean old = !input.matches();
    String prefix = nameOf(file).replace(old ? ".txt" : "_input.txt", "");
    int year = Integer.parseInt(old ? nameOf(requireNonNull(file.getParent())) : input.group(1));
    int day = Integer.parseInt(old ? prefix : input.group(2));
    Map<Part, String> answers = new TreeMap<>();
    List<Guess> guesses = new ArrayList<>();
    for (Part part : Part.values()) {
      String letter = part == Part.ONE ? "a" : "b";
      BiConsumer<String, Reply> heard =
          (value, reply) -> {
            reply.hint().ifPresent(hint -> guesses.add(new Guess(part, hint, value)));
            if (reply.kind() == Reply.Kind.RIGHT && !value.isBlank()) {
              answers.put(part, value.strip());
            }
          };
      for (Object entry :
          json(file.resolveSibling(prefix + "_post.json"), JSON.std::listFrom).orElse(List.of())) {
        if (entry instanceof Map<?, ?> post && letter.equals(post.get("part"))) {
          heard.accept("" + post.get("value"), Reply.of("" + post.get("message")));
        }
      }
      survey.text(file.resolveSibling(prefix + letter + "_bad_answers.txt")).stream()
          .flatMap(String::lines)
          .map(line -> line.split(" ", 2))
          .filter(words -> words.length == 2)
          .forEach(words -> heard.accept(words[0], Reply.of(words[1])));
      survey
          .answer(file.resolveSibling(prefix + letter + "_answer.txt"))
          .ifPresent(answer -> answers.put(part, answer));
    }
    survey.found(file, account, year, day, answers, guesses);
  }

  private void takeMemo(Path file) {
    json(file, JSON.std::mapFrom)
        .orElse(Map.of())
        .forEach(
            (key, value) -> {
              Matcher url = MEMO_KEY.matcher(key);
              if (url.matches() && value instanceof String text) {
                survey.found(
                    file,
                    account(url.group(3)),
                    Integer.parseInt(url.group(1)),
                    Integer.parseInt(url.group(2)),
                    () -> text.getBytes(UTF_8),
                    Map.of(),
                    List.of());
              }
            });
  }

  private interface JsonReader<T> {
    T read(String text) throws IOException;
  }

  private <T> Optional<T> json(Path file, JsonReader<T> reader) {
    Optional<String> text = survey.text(file);
    try {
      return text.isPresent() ? Optional.ofNullable(reader.read(text.get())) : Optional.empty();
    } catch (IOException e) {
      survey.skip(
          file, "it is not the JSON that aocd writes"); // The parser's message could quote a token.
      return Optional.empty();
    }
  }

  private static String nameOf(Path path) {
    return "" + path.getFileName();
  }
}
