package aoc.internal.programs.sandbox;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The {@code sandbox-exec} of macOS. Of two rules in its profile, the later one wins. */
final class Seatbelt implements Sandbox {
  @Override
  public List<String> prefix(Access access) {
    List<String> words = new ArrayList<>(List.of("/usr/bin/sandbox-exec"));
    StringBuilder profile = new StringBuilder("(version 1)(allow default)");
    profile.append(access.network() ? "" : "(deny network*)");
    profile.append("(deny file-write*)(allow file-write* (subpath \"/dev\"))");
    for (Path folder : access.writable()) {
      // As a parameter, a path needs no quoting.
      String name = "FOLDER_" + words.size();
      Collections.addAll(words, "-D", name + "=" + folder);
      profile.append("(allow file-write* (subpath (param \"").append(name).append("\")))");
    }
    Collections.addAll(words, "-p", profile.toString());
    return words;
  }
}
