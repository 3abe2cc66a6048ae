package aoc.internal.store;

import java.nio.file.Files;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Reads every file of a store, to find the damaged ones before a run trips over them. */
public final class StoreCheck {
  private final Set<String> findings = new LinkedHashSet<>();

  private StoreCheck() {}

  /** What is wrong, a sentence each. Drafts that killed writers left are swept up on the way. */
  public static List<String> damage(Store store) {
    StoreCheck check = new StoreCheck();
    Litter litter = Litter.in(store.home());
    litter.brokenLinks.forEach(link -> Disk.brokenLink(link).ifPresent(check.findings::add));
    if (!litter.drafts.isEmpty() && Files.isWritable(store.home())) {
      store.update(litter::sweep);
    }
    check.each(store.examples().puzzles(), store.examples()::of);
    check.each(List.of(store.note("last-request")), Note::readTime);
    check.each(store.profiles(), check::profile);
    if (Files.exists(store.home()) && !Files.isWritable(store.home())) {
      check.findings.add(store.home() + " is read-only");
    }
    return List.copyOf(check.findings);
  }

  private void profile(Profile profile) {
    each(profile.inputs().puzzles(), profile.inputs()::get);
    each(profile.guesses().puzzles(), profile.guesses()::of);
    each(List.of(profile.lockOut()), Note::readTime);
    each(
        profile.answers().puzzles(),
        puzzle -> {
          if (!profile.answers().orphans(puzzle).isEmpty()) {
            findings.add(
                profile.inputs().file(puzzle)
                    + " was changed or deleted after its answers were stored; restore it, or run: aoc answer remove "
                    + puzzle.year()
                    + " "
                    + puzzle.day()
                    + profile.option());
          }
        });
  }

  private <T> void each(Collection<T> items, Consumer<T> read) {
    for (T item : items) {
      try {
        read.accept(item);
      } catch (StoreException e) {
        findings.add("" + e.getMessage());
      }
    }
  }
}
