package aoc.internal.cli.store;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.report.Listing;
import aoc.internal.core.host.Terminal;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.UserFiles;
import aoc.internal.store.Change;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import java.util.List;
import javax.inject.Inject;
import javax.inject.Provider;

/**
 * What the store's commands share. Nothing is opened until it is used, so help works on a broken
 * store.
 */
final class StoreAccess {
  /** The help of every --force. */
  static final String FORCE = "Replace a different one; the old one is kept.";

  final Terminal terminal;
  final GlobalOptions options;
  private final Provider<Store> store;
  private final Provider<Profile> profile;

  @Inject
  StoreAccess(
      Terminal terminal, GlobalOptions options, Provider<Store> store, Provider<Profile> profile) {
    this.terminal = terminal;
    this.options = options;
    this.store = store;
    this.profile = profile;
  }

  Store store() {
    return store.get();
  }

  Profile profile() {
    return profile.get();
  }

  List<Profile> profiles() {
    return options.namedOrAllProfiles(store());
  }

  ExitStatus show(Listing listing) {
    return show(listing.report(terminal));
  }

  ExitStatus show(Report report) {
    return report.print(options.format(), terminal.out());
  }

  /** Says what was done: a sentence for people, an object for JSON, and nothing for plain. */
  ExitStatus done(String message) {
    return show(
        Report.text(out -> out.println(message))
            .plain(out -> {})
            .json(() -> Json.object().put("message", message)));
  }

  ExitStatus done(Change change, String what) {
    return done(
        switch (change) {
          case ADDED -> "Stored " + what + ".";
          case UNCHANGED -> "Already had " + what + ".";
          case REPLACED -> "Replaced " + what + "; the old one is kept.";
        });
  }

  /** A file's bytes, checked to be an input. */
  byte[] inputBytes(String file) {
    byte[] bytes = UserFiles.bytes(file, terminal.in());
    try {
      UserFiles.decode(bytes);
    } catch (BadInputException e) {
      throw e.in(UserFiles.label(file));
    }
    return bytes;
  }
}
