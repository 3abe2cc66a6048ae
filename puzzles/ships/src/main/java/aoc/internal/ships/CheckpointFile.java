package aoc.internal.ships;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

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

/**
 * Where a search's checkpoint lives.
 *
 * <p>A file that the user named is written from the start, so a bad path fails at once, and it is
 * kept at the end. The default one is a safety net: it appears only if the search takes a while,
 * and goes when there is a verdict. In neither case is another search's file written over.
 */
final class CheckpointFile {
  private final Path path;
  private final Checkpoint checkpoint;
  private final Context context;
  private final boolean named;

  /** Whether the file at the path is this search's. */
  private boolean ours;

  private boolean failing;

  private CheckpointFile(Path path, Checkpoint checkpoint, boolean ours, Context context) {
    this.path = path;
    this.checkpoint = checkpoint;
    this.ours = ours;
    this.context = context;
    named = !path.equals(Path.of(SpaceOptions.fileName(checkpoint.options())));
  }

  static CheckpointFile fresh(Path path, Map<String, String> options, Context context) {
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

  /** The file that the search can be resumed from, if there is one. */
  Optional<Path> written() {
    return ours ? Optional.of(path) : Optional.empty();
  }

  void begin() throws IOException {
    boolean taken = !ours && holdsSomething(path);
    if (taken && named) {
      throw new BadInputException(
          path + " exists: add --resume to go on from it, or remove it to start afresh");
    }
    if (taken) {
      context.err().println("starting afresh; add --resume to go on from " + path);
    }
    if (named) {
      write();
    }
  }

  /** A full disk is no reason to drop days of work, so a failure here is only a warning. */
  void save() {
    try {
      write();
      failing = false;
    } catch (IOException e) {
      if (!failing) {
        context.err().println("warning: no checkpoint was saved: " + e.getMessage());
      }
      failing = true;
    }
  }

  void end(boolean concluded) throws IOException {
    if (named || !concluded) {
      save();
    } else if (ours) {
      Files.deleteIfExists(path);
      ours = false;
    }
  }

  private void write() throws IOException {
    if (!ours && holdsSomething(path)) {
      Path old = Files.move(path, Path.of(path + ".old"), REPLACE_EXISTING);
      context.err().println("the earlier checkpoint is now " + old);
    }
    AtomicFiles.write(path, checkpoint.encode());
    ours = true;
  }
}
