package aoc.internal.cli.common;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.api.Format;
import aoc.internal.kit.Names;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** The options that the host takes out of any command line, and the arguments that are left. */
public record GlobalOptions(
    List<String> plugins,
    List<String> profiles,
    Format format,
    boolean debug,
    boolean reveal,
    List<String> rest) {
  /** The options, with their help. */
  public static final List<List<String>> HELP =
      List.of(
          List.of(
              "--format text|plain|json", "For people (the default), only the results, or JSON."),
          List.of("--profile NAME", "Whose inputs and answers to use."),
          List.of("--plugin PATH", "Also load this jar, or folder of jars."),
          List.of("--reveal", "Show a bundled solver's answer to a part that you have not solved."),
          List.of("--debug", "Show stack traces."));

  public static GlobalOptions parse(List<String> args) {
    Map<String, List<String>> values =
        Map.of(
            "--plugin",
            new ArrayList<>(),
            "--profile",
            new ArrayList<>(),
            "--format",
            new ArrayList<>());
    List<String> rest = new ArrayList<>();
    boolean debug = false;
    boolean reveal = false;
    for (Iterator<String> words = args.iterator(); words.hasNext(); ) {
      String word = words.next();
      int equals = word.indexOf('=');
      List<String> taken = values.get(equals < 0 ? word : word.substring(0, equals));
      if (taken != null) {
        if (equals < 0 && !words.hasNext()) {
          throw new BadInputException(word + " needs a value");
        }
        taken.add(equals < 0 ? words.next() : word.substring(equals + 1));
      } else if (word.equals("--debug")) {
        debug = true;
      } else if (word.equals("--reveal")) {
        reveal = true;
      } else {
        rest.add(word);
        if (word.equals("--")) {
          words.forEachRemaining(rest::add);
        }
      }
    }
    Format format = Format.TEXT;
    for (String name : requireNonNull(values.get("--format"))) {
      format = formatNamed(name);
    }
    return new GlobalOptions(
        requireNonNull(values.get("--plugin")),
        requireNonNull(values.get("--profile")),
        format,
        debug,
        reveal,
        rest);
  }

  /** The profile of a command that uses one. */
  public String profile() {
    return profiles.isEmpty() ? Store.DEFAULT_PROFILE : profiles.get(0);
  }

  /** The profiles of a command that covers many: those named, or else all. */
  public List<Profile> namedOrAllProfiles(Store store) {
    if (profiles.isEmpty()) {
      return store.profiles();
    }
    List<Profile> named = profiles.stream().distinct().map(store::profile).toList();
    for (Profile profile : named) {
      if (!profile.exists() && !profile.name().equals(Store.DEFAULT_PROFILE)) {
        throw Names.unknown(
            "profile", profile.name(), store.profiles().stream().map(Profile::name).toList());
      }
    }
    return named;
  }

  private static Format formatNamed(String name) {
    for (Format format : Format.values()) {
      if (format.name().equalsIgnoreCase(name)) {
        return format;
      }
    }
    throw Names.unknown("format", name, List.of("text", "plain", "json"));
  }
}
