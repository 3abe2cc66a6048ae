package aoc.internal.cli.store;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.importing.Holdings;
import aoc.internal.core.importing.Importer;
import aoc.internal.core.pack.Key;
import aoc.internal.core.pack.Keyring;
import aoc.internal.core.pack.Pack;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Words;
import aoc.internal.store.Note;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc pack}. */
@Command(description = "Add your inputs and answers to an encrypted file that may be committed.")
public final class PackCommand implements BuiltInCommand, Callable<ExitStatus> {
  @Parameters(index = "0", paramLabel = "FILE", description = "The pack, such as aoc.age.")
  Path file = Path.of("");

  @Parameters(index = "1", arity = "0..1", paramLabel = "YEAR", description = "Only this event.")
  @Nullable String year;

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "DAYS",
      description = "Only this day, or a range such as 1-10.")
  @Nullable String days;

  @Option(names = "--force", description = "Replace a different input or answer in the pack.")
  boolean force;

  private final StoreAccess access;
  private final Provider<Keyring> keyring;

  @Inject
  PackCommand(StoreAccess access, Provider<Keyring> keyring) {
    this.access = access;
    this.keyring = keyring;
  }

  @Override
  public ExitStatus call() throws IOException {
    if (file.toString().matches("all|20\\d\\d")) {
      throw new BadInputException("name the file first, as in: aoc pack aoc.age " + file);
    }
    Scope scope = Scope.parse(year, days);
    Holdings own = Holdings.of(access.store(), access.profile(), scope);
    Pack.FILE.check(file);
    boolean exists = Files.isDirectory(file) || (Files.exists(file) && Files.size(file) > 0);
    if (own.finds().isEmpty()) {
      throw new BadInputException(
          "profile '%s' has no input for %s; add some with 'aoc input import DIR' or 'aoc input fetch'"
              .formatted(access.profile().name(), scope));
    }
    Pack pack = exists ? Pack.open(file, keyring.get()) : Pack.empty(file);
    merge(own, pack);
    boolean changed = pack.isChanged();
    if (changed) {
      pack.save(key());
    }
    return access.show(report(Holdings.of(pack.store(), pack.profile(), Scope.ALL), changed));
  }

  /** All or nothing: a clash is a sign of the wrong profile, whose other days must stay out too. */
  private void merge(Holdings own, Pack pack) {
    Note account = pack.profile().account();
    if (!own.account().id().isEmpty()) {
      if (account.read().filter(id -> !id.equals(own.account().id())).isPresent()) {
        throw new BadInputException(
            file + " holds another account's inputs; name another file, or another --profile");
      }
      account.write(own.account().id());
    }
    List<Importer.Conflict> conflicts =
        new Importer(pack.store(), pack.profile(), force, /* dryRun= */ false).run(own).conflicts();
    if (!conflicts.isEmpty()) {
      throw new BadInputException(
          "%s was left as it is, since it differs from your store. --force puts yours in its place.\n%s"
              .formatted(
                  file,
                  conflicts.stream()
                      .map(clash -> "  it has a different " + clash.what())
                      .collect(joining("\n"))));
    }
  }

  private Key key() {
    if (keyring.get().find().isEmpty()) {
      access.terminal.note(
          "Making your key. Nothing else opens the pack, so keep a copy: 'aoc key' prints it.");
    }
    return keyring.get().findOrMake();
  }

  private Report report(Holdings packed, boolean changed) {
    int inputs = packed.finds().size();
    int answers = packed.finds().stream().mapToInt(find -> find.answers().size()).sum();
    int examples = packed.examples().values().stream().mapToInt(List::size).sum();
    String sentence =
        "%s %s %s, %s and %s."
            .formatted(
                file,
                changed ? "now holds" : "is unchanged, with",
                Words.count(inputs, "inputs"),
                Words.count(answers, "answers"),
                Words.count(examples, "examples"));
    return Report.text(out -> out.println(sentence))
        .plain(out -> {})
        .json(
            () ->
                Json.object()
                    .put("changed", changed)
                    .put("inputs", inputs)
                    .put("answers", answers)
                    .put("examples", examples));
  }
}
