package aoc.internal.cli.store;

import aoc.api.ExitStatus;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.report.Listing;
import aoc.internal.store.Profile;
import javax.inject.Inject;
import picocli.CommandLine.Command;

/** {@code aoc profile}. */
@Command(description = "List the profiles, each one person's inputs and answers.")
public final class ProfileCommand implements BuiltInCommand {
  private final StoreAccess access;

  @Inject
  ProfileCommand(StoreAccess access) {
    this.access = access;
  }

  @Command(
      name = "list",
      description = "List the profiles. One is made by its first input or login.")
  ExitStatus list() {
    Listing listing = new Listing("profiles", "name", "inputs", "answers", "account", "token");
    for (Profile profile : access.profiles()) {
      listing.row(
          profile.name(),
          profile.inputs().puzzles().size(),
          profile.answers().puzzles().stream()
              .mapToInt(puzzle -> profile.answers().of(puzzle).size())
              .sum(),
          profile.account().read().orElse(null),
          profile.token().read().isPresent());
    }
    return access.show(listing);
  }
}
