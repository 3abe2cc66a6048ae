package aoc.internal.programs;

import aoc.internal.programs.sandbox.Access;
import aoc.internal.programs.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the programs of an entry with {@code sandbox = true} from the network and from the user's
 * files: by the system's sandbox, or where there is none, by refusing those with {@link Hazards}.
 */
public final class Guard {
  private final SourceTree tree;
  private final boolean isOn;
  private @Nullable List<Sandbox> found;
  private @Nullable Hazards hazards;

  public Guard(SourceTree tree, boolean isOn) {
    this.tree = tree;
    this.isOn = isOn;
  }

  public boolean hasSandbox() {
    return sandbox().isPresent();
  }

  /** Why a recipe must not be built or run on this system; empty if it may be. */
  public Optional<String> objection(Recipe recipe) {
    if (!isOn || hasSandbox()) {
      return Optional.empty();
    }
    if (hazards == null) {
      hazards = new Hazards(tree);
    }
    return hazards.of(recipe).map(hazard -> hazard + ", and this system has no sandbox to stop it");
  }

  /** What is changed in a file as it is copied: a path into the workspace leads into the copy. */
  UnaryOperator<String> redirectingTo(String copy) {
    return isOn ? text -> tree.redirected(text, copy) : UnaryOperator.identity();
  }

  /** Limits a process that is about to start. Its temporary files go to the first folder. */
  void confine(ProcessBuilder builder, List<Path> writable, boolean network) throws IOException {
    Optional<Sandbox> sandbox = sandbox();
    if (sandbox.isEmpty()) {
      return;
    }
    String program = builder.command().get(0);
    if (!program.contains("/") && !SearchPath.has(program)) {
      throw Capture.cannotStart(program);
    }
    List<Path> folders = new ArrayList<>();
    for (Path folder : writable) {
      folders.add(Files.createDirectories(folder).toRealPath());
    }
    Path temporary = Files.createDirectories(folders.get(0).resolve(Scratch.TEMPORARY));
    builder.environment().put("TMPDIR", temporary.toString());
    builder.environment().put("PATH", SearchPath.withoutLinks());
    builder.command().addAll(0, sandbox.get().prefix(new Access(folders, network)));
  }

  boolean isOn() {
    return isOn;
  }

  private Optional<Sandbox> sandbox() {
    if (found == null) {
      found = isOn ? Sandbox.available().stream().toList() : List.of();
    }
    return found.stream().findFirst();
  }
}
