package aoc.internal.ships;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.kit.UserFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a search's checkpoint lives.
 *
 * <p>There is a file only if the user asked for one. It is written from the start, so a bad path
 * fails at once, and never over anything but this search's own checkpoint. A file that the user
 * named is kept at the end; one that is named after the search goes when there is a verdict.
 */
final class CheckpointFile {
  private final Checkpoint checkpoint;
  private final Context context;

  /** Null if no file is wanted, or no longer. */
  private @Nullable Path path;

  /** Whether the search was read from that path. */
  private final boolean ours;

  private boolean kept = true;
  private boolean warned;

  private CheckpointFile(
      @Nullable Path path, Checkpoint checkpoint, boolean ours, Context context) {
    this.path = path;
    this.checkpoint = checkpoint;
    this.ours = ours;
    this.context = context;
  }

  static CheckpointFile fresh(@Nullable Path path, Map<String, String> options, Context context) {
    Checkpoint empty = new Checkpoint(options, new LinkedHashMap<>());
    return new CheckpointFile(path, empty, /* ours= */ false, context);
  }

  /** Reads one file and will write another, or the same. The options given must agree with it. */
  static CheckpointFile resuming(Path from, Path to, Map<String, String> given, Context context) {
    try (InputStream in = Files.newInputStream(from)) {
      Checkpoint checkpoint = Checkpoint.decode(in);
      SpaceOptions.checkSame(given, checkpoint.options());
      boolean same = Files.exists(to) && Files.isSameFile(from, to);
      return new CheckpointFile(to, checkpoint, same, context);
    } catch (IOException e) {
      throw new BadInputException("cannot read " + from + ": " + UserFiles.reason(e));
    } catch (BadInputException e) {
      throw e.in(from);
    }
  }

  static boolean holdsSomething(Path path) throws IOException {
    return Files.exists(path) && Files.size(path) > 0;
  }

  Map<String, String> options() {
    return checkpoint.options();
  }

  Ledger ledger(String engine) {
    return checkpoint.ledgers().computeIfAbsent(engine, key -> new Ledger());
  }

  /** Has the file removed once there is a verdict. */
  CheckpointFile untilTheVerdict() {
    kept = false;
    return this;
  }

  /** The file that the search can be resumed from, if there is one. */
  Optional<Path> written() {
    return Optional.ofNullable(path);
  }

  void begin() throws IOException {
    if (path == null) {
      return;
    }
    if (!ours && holdsSomething(path)) {
      throw new BadInputException(
          path + " exists: name another file, or if it is this search's checkpoint, add --resume");
    }
    AtomicFiles.write(path, checkpoint.encode());
  }

  /** A full disk is no reason to drop days of work, so a failure here is only a warning. */
  void save() {
    if (path == null) {
      warn("this search is not being saved; with --resume or --checkpoint FILE it would be");
      return;
    }
    try {
      AtomicFiles.write(path, checkpoint.encode());
      warned = false;
    } catch (IOException e) {
      warn("warning: no checkpoint was saved: " + e.getMessage());
    }
  }

  void end(boolean concluded) throws IOException {
    if (!concluded || (path != null && kept)) {
      save();
    } else if (path != null) {
      Files.deleteIfExists(path);
      path = null;
    }
  }

  private void warn(String text) {
    if (!warned) {
      context.err().println(text);
      context.err().flush();
    }
    warned = true;
  }
}
